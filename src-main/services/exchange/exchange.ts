/** Import and export, each on a worker thread. Progress is the share done. */
import { dirname, extname, resolve } from 'node:path'
import { parseWith, UserError } from '#shared/errors'
import {
  EXPORT_FORMATS,
  mappingSchema,
  RUN_FILE_EXTENSION,
  type ImportPreview,
  type ImportResult,
  type Mapping,
  type PreviewProgress,
} from '#shared/exchange'
import { isWholeRun, type RunPart } from '#shared/run-part'
import { readJsonFile } from '../../exchange/json-file'
import type { Job } from '../job'
import { resolvePlant } from '../plants'
import type { Services } from '../services'
import type { ImportJob } from './preview-import.task'

export function readMappingFile(file: string): Mapping {
  const mapping = parseWith(mappingSchema, readJsonFile(file), `${file} is not a usable mapping`)
  const { plant } = mapping
  return plant && /\.json$/i.test(plant) ? { ...mapping, plant: resolve(dirname(file), plant) } : mapping
}

/** A mistyped plant is refused before a long file is read. */
function importJob(services: Services, file: string, mapping: Mapping): ImportJob {
  const site = mapping.plant ? resolvePlant(services, mapping.plant).site : undefined
  return {
    dataDir: services.store.dataDir,
    file,
    site,
    mapping: site ? { ...mapping, plant: site.id } : mapping,
  }
}

/** A run file leaves nothing to ask or map. */
export function previewImport(
  services: Services,
  file: string,
  mapping: Mapping,
  job?: Job<PreviewProgress>,
): Promise<ImportPreview | 'run file'> {
  return services.workers.run('preview-import', importJob(services, file, mapping), job)
}

export async function importFile(
  services: Services,
  { file, mapping, title }: { file: string; mapping: Mapping; title?: string },
  job?: Job<number>,
): Promise<ImportResult> {
  return await services.workers.run('import-file', { ...importJob(services, file, mapping), title }, job)
}

/** The file's extension picks the format. Returns the number of rows. */
export async function exportRun(
  services: Services,
  run: number,
  file: string,
  job?: Job<number>,
  part: RunPart = {},
): Promise<number> {
  const format = EXPORT_FORMATS.find((each) => extname(file).toLowerCase() === `.${each}`)
  if (!format)
    throw new UserError(
      `${file} must end in ${EXPORT_FORMATS.map((each) => `.${each}`).join(', ')}, to say which format to write.`,
    )
  if (format === RUN_FILE_EXTENSION && !isWholeRun(part))
    throw new UserError('A run file holds a whole run. Export chosen tags or times as CSV, TSV or xlsx.')
  const { dataDir } = services.store
  return await services.writing(file, () =>
    services.workers.run('export-run', { dataDir, run, file, format, part }, job),
  )
}
