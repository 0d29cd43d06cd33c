/** Mappings are remembered, so that next month's file from the same historian needs no second one. */
import { createHash } from 'node:crypto'
import { maxBy, omit, pick, uniq } from 'es-toolkit'
import type { Mapping, Question } from '#shared/exchange'
import type { Series } from '../../exchange/reading/record'
import type { Store } from '../../storage/store'

interface Remembered {
  file: string
  headings: string[]
  mapping: Mapping
  /** What the file itself gave as the units of the mapped columns. */
  units: Record<string, string>
}

/** A historian's habits. The sheet, period and start belong to one file, and are asked each time. */
const LASTING = ['encoding', 'decimal', 'dateOrder', 'timeColumn', 'timeUnit', 'goodQuality'] as const

export function rememberMapping(
  store: Store,
  file: string,
  headings: string[],
  series: readonly Series[],
  mapping: Mapping,
): void {
  const units = Object.fromEntries(series.map(({ name, unit }) => [name, unit]))
  const key = createHash('sha256')
    .update(JSON.stringify([headings, Object.keys(units).sort()]))
    .digest('hex')
  const kept = pick(mapping, [...LASTING, 'plant', 'columns'])
  store.documents<Remembered>('mapping').save(key, { file, headings, mapping: kept, units })
}

function newestFirst(store: Store): Remembered[] {
  const saved = store.documents<Remembered>('mapping').list()
  return saved.sort((a, b) => b.savedAt.localeCompare(a.savedAt)).map(({ body }) => body)
}

/** The encodings of the files that were mapped, newest first. */
export function recallEncodings(store: Store): string[] {
  return uniq(newestFirst(store).flatMap(({ mapping }) => mapping.encoding ?? []))
}

/** The answer given for the last mapped file with just these headings. */
export function recallAnswer(
  store: Store,
  headings: string[],
  field: Question['field'],
): { file: string; answer: Mapping } | undefined {
  const lasting = LASTING.find((each) => each === field)
  const found =
    lasting &&
    newestFirst(store).find(
      (each) => each.headings.join('\n') === headings.join('\n') && each.mapping[lasting],
    )
  return found && { file: found.file, answer: pick(found.mapping, [lasting]) }
}

/** The mapping that covers most of these columns, if they include more than half of its own. */
export function recallColumns(
  store: Store,
  series: readonly Series[],
  plant?: string,
): { file: string; answer: Mapping } | undefined {
  const candidates = newestFirst(store).flatMap(({ file, mapping, units }) => {
    const known = Object.entries(mapping.columns ?? {})
    const present = known.flatMap(([name, column]) => {
      const found = series.find((each) => each.name === name)
      // A correction of one unit says nothing about another.
      return found
        ? [[name, found.unit === units[name] ? column : omit(column, ['unit', 'scale', 'offset'])] as const]
        : []
    })
    const fits = 2 * present.length > known.length && (plant === undefined || plant === mapping.plant)
    return fits ? [{ file, answer: { plant: mapping.plant, columns: Object.fromEntries(present) } }] : []
  })
  return maxBy(candidates, ({ answer }) => Object.keys(answer.columns).length)
}
