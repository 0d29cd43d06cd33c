import { UserError } from '#shared/errors'
import type { ImportPreview, Mapping, PreviewProgress } from '#shared/exchange'
import type { Site } from '#shared/site'
import { kindOf } from '../../exchange/reading/open-table'
import { OpenQuestion } from '../../exchange/reading/question'
import { release } from '../../exchange/reading/record'
import { textOf } from '../../exchange/reading/table'
import { Store } from '../../storage/store'
import type { TaskContext } from '../tasks'
import { applyMapping } from './mapping'
import { openUnder, readUnder, reportOn } from './reading'
import { aboutFile, checkpoint } from './task-steps'

export interface ImportJob {
  dataDir: string
  file: string
  mapping: Mapping
  /** Of the mapping's plant, which may have been named by its file. */
  site?: Site
}

const SHOWN = { lines: 12, columns: 60, characters: 80 }

/** Reads the whole file, since its last line may settle the date order or bring a new tag. A run file has no preview. */
export default function previewImport(
  { dataDir, file, mapping, site }: ImportJob,
  context: TaskContext<PreviewProgress>,
): Promise<ImportPreview | 'run file'> {
  return aboutFile(file, async () => {
    if ((await kindOf(file)) === 'run file') return 'run file'
    using store = new Store(dataDir)
    let lines: string[][] = []
    try {
      const { table, mapping: recalled } = await openUnder(store, file, mapping)
      lines = table.head
        .slice(0, SHOWN.lines)
        .map((line) => line.slice(0, SHOWN.columns).map((cell) => textOf(cell).slice(0, SHOWN.characters)))
      const progress = checkpoint({ ...context, progress: (done) => context.progress({ done, lines }) })
      const { record, mapping: filled } = await readUnder(store, table, recalled, site, progress)
      const report = reportOn(record, applyMapping(record.series, {}, null))
      release(record)
      return { lines, report, mapping: filled }
    } catch (error) {
      if (error instanceof OpenQuestion) return { lines, question: error.question, mapping }
      // Beside the file's own lines, a refusal is easier to put right.
      if (error instanceof UserError) return { lines, refusal: error.message, mapping }
      throw error
    }
  })
}
