/** The import in hand. Kept outside the screen, so that a long one carries on while the user looks elsewhere. */
import { reactive } from 'vue'
import type { ColumnMapping, ImportPreview, Mapping } from '#shared/exchange'
import { LIMITS } from '#shared/limits'
import { call } from '../bridge'
import { useJob } from '../stores/job'

interface Wizard {
  file: string | null
  title: string
  /** How to read the file. */
  answers: Mapping
  /** The latest, which stays in view while the next is read. */
  preview: ImportPreview | null
  /** Undefined until the first reading has proposed one. */
  plant: string | null | undefined
  columns: Map<string, ColumnMapping>
}

const blank = (): Wizard => ({
  file: null,
  title: '',
  answers: {},
  preview: null,
  plant: undefined,
  columns: new Map(),
})

export const wizard = reactive(blank())
export const previewing = useJob('import.preview')
export const importing = useJob('import.run')

export function fileName(file: string): string {
  return file.replace(/^.*[\\/]/, '')
}

export function currentMapping(): Mapping {
  const { answers, plant, columns } = wizard
  return plant ? { ...answers, plant, columns: Object.fromEntries(columns) } : { ...answers, plant: null }
}

export function reset(): void {
  Object.assign(wizard, blank())
  Object.assign(importing, { result: null, error: null })
}

export async function chooseFile(): Promise<void> {
  const file = await call('import.chooseFile')
  if (file === null) return
  const title = fileName(file)
    .replace(/(?<=.)\.[^.]*$/, '')
    .slice(0, LIMITS.nameLength)
  reset()
  Object.assign(wizard, { file, title })
  await answer({})
}

/** Reads the file again with these answers added. An undefined one is withdrawn. */
export async function answer(given: Mapping): Promise<void> {
  const { file } = wizard
  if (file === null) return
  const answers = { ...wizard.answers, ...given }
  const reading = await previewing.run({ file, mapping: answers })
  if (!reading) return
  if (reading === 'run file') {
    await importing.run({ file, mapping: {} })
    return
  }
  const { plant = null, columns = {}, ...recalled } = reading.mapping
  Object.assign(wizard, { preview: reading, answers: recalled })
  if (!reading.report) return
  if (wizard.plant === undefined) Object.assign(wizard, { plant, columns: new Map(Object.entries(columns)) })
  for (const name of wizard.columns.keys())
    if (!reading.report.tags.some((tag) => tag.name === name)) wizard.columns.delete(name)
}

export async function finish(): Promise<void> {
  const { file, title } = wizard
  if (file !== null)
    await importing.run({ file, mapping: currentMapping(), title: title.trim() || undefined })
}
