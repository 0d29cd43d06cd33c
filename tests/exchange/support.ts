import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { importFile } from '#main/services/exchange/exchange'
import { mappingSchema } from '#shared/exchange'
import { scratchDir, testServices } from '../support/services'

/** Takes bytes, or lines of text. */
export function fileOf(content, name = 'record.csv') {
  const file = join(scratchDir(), name)
  writeFileSync(file, Array.isArray(content) ? `${content.join('\n')}\n` : content)
  return file
}

/** A stored run's times, and its values by channel. */
export function contentsOf(services, run) {
  const stored = services.store.runs.open(run)
  const ids = stored.details.channels.map(({ id }) => id)
  const { seconds, values } = stored.columns(ids)
  return { seconds: [...seconds], values: Object.fromEntries(ids.map((id, i) => [id, [...values[i]]])) }
}

export async function importPath(services, file, mapping = {}) {
  const result = await importFile(services, { file, mapping: mappingSchema.parse(mapping) })
  return { ...result, ...contentsOf(services, result.run) }
}

export function importLines(content, mapping = {}, services = testServices()) {
  return importPath(services, fileOf(content), mapping)
}
