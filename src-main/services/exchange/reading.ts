/** Reads a plant's export under a mapping, filling in what is remembered. */
import { mappableTags, matchByName, type Mapping, type RecordReport } from '#shared/exchange'
import { findGaps, gapWarnings } from '#shared/gaps'
import { plantClock } from '#shared/plant-clock'
import type { Site } from '#shared/site'
import type { Plant } from '../../engine/plants/plant'
import { plantFrom } from '../../engine/plants/registry'
import { readHeader } from '../../exchange/reading/header'
import { openTable } from '../../exchange/reading/open-table'
import { OpenQuestion, quoted } from '../../exchange/reading/question'
import { readRecord, type PlantRecord } from '../../exchange/reading/record'
import type { Table } from '../../exchange/reading/table'
import type { Store } from '../../storage/store'
import { findPlant } from '../plants'
import { recallAnswer, recallColumns, recallEncodings } from './remembered'

export interface Reading {
  record: PlantRecord
  headings: string[]
  /** With the plant and columns filled in. */
  mapping: Mapping
  plant: Plant | null
}

/** Text that is not Unicode is read like an earlier file, if that gives just its headings. */
export async function openUnder(
  store: Store,
  file: string,
  mapping: Mapping,
): Promise<{ table: Table; mapping: Mapping }> {
  try {
    return { table: await openTable(file, mapping), mapping }
  } catch (error) {
    const isOpen = error instanceof OpenQuestion && error.question.field === 'encoding'
    for (const encoding of isOpen ? recallEncodings(store) : []) {
      const table = await openTable(file, { encoding })
      const headings = readHeader(table.head, mapping.headerLine).columns.map(({ heading }) => heading)
      const isKnown =
        headings.some((heading) => /[^ -~]/.test(heading)) &&
        recallAnswer(store, headings, 'encoding')?.answer.encoding === encoding
      if (isKnown) return { table, mapping: { ...mapping, encoding } }
    }
    throw error
  }
}

export async function readUnder(
  store: Store,
  table: Table,
  mapping: Mapping,
  site: Site | undefined,
  progress: (done: number) => void,
): Promise<Reading> {
  const header = readHeader(table.head, mapping.headerLine)
  const headings = header.columns.map(({ heading }) => heading)
  try {
    const record = await readRecord(table, header, mapping, progress)
    const plantNamed = (id: string): Plant | undefined =>
      site?.id === id ? plantFrom(site) : findPlant({ store }, id)
    const filled = { ...mapping, ...chooseColumns(store, record, mapping, plantNamed) }
    return {
      record,
      headings,
      mapping: filled,
      plant: (filled.plant ? plantNamed(filled.plant) : null) ?? null,
    }
  } catch (error) {
    const isOpen = error instanceof OpenQuestion && mapping[error.question.field] === undefined
    const recalled = isOpen ? recallAnswer(store, headings, error.question.field) : undefined
    if (!isOpen || !recalled) throw error
    const reading = await readUnder(store, table, { ...mapping, ...recalled.answer }, site, progress)
    const answer = String(recalled.answer[error.question.field])
    reading.record.warnings.push(
      `${error.question.text} Taken as ${answer}, as for ${quoted(recalled.file)}.`,
    )
    return reading
  }
}

function chooseColumns(
  store: Store,
  { series, exported, warnings }: PlantRecord,
  { plant, columns }: Mapping,
  plantNamed: (id: string) => Plant | undefined,
): Mapping {
  if (plant === null || columns) return {}
  const origin = exported?.plant && (plant ?? exported.plant) === exported.plant ? exported.plant : null
  const exporter = origin === null ? undefined : plantNamed(origin)
  if (exporter) {
    const own = mappableTags(exporter).flatMap(({ id, name: siteName }) => {
      const column = series.find(({ name }) => name === siteName || name === id)
      return column ? [[column.name, { tag: id }] as const] : []
    })
    return { plant: exporter.id, columns: Object.fromEntries(own) }
  }
  if (origin !== null)
    warnings.push(
      `It is from the plant ${quoted(origin)}, which is not among this computer's plants, so it is mapped to none.`,
    )
  const chosen = plant === undefined ? undefined : plantNamed(plant)
  const byName = chosen ? matchByName(chosen, series) : {}
  const recalled = exported && !plant ? undefined : recallColumns(store, series, plant)
  const recalledPlant = recalled?.answer.plant ? plantNamed(recalled.answer.plant) : undefined
  const tags = Object.values(recalled?.answer.columns ?? {}).map(({ tag }) => tag)
  // A site may have been edited or deleted since, and its own names outrank what was remembered.
  const isCurrent = recalledPlant && tags.every((tag) => recalledPlant.tags.some(({ id }) => id === tag))
  const isOutranked = Object.entries(byName).some(
    ([column, { tag }]) =>
      chosen?.site.tags?.[tag]?.name !== undefined && recalled?.answer.columns?.[column]?.tag !== tag,
  )
  if (!recalled || !isCurrent || isOutranked) return chosen ? { columns: byName } : {}
  warnings.push(
    `Its columns are mapped to ${recalled.answer.plant} as they were for ${quoted(recalled.file)}.`,
  )
  return recalled.answer
}

export function reportOn(
  { seconds, clock, warnings }: PlantRecord,
  mapped: Pick<RecordReport, 'tags' | 'warnings'>,
): RecordReport {
  const last = seconds[seconds.length - 1]
  const source = { file: '', ...clock }
  return {
    rows: seconds.length,
    start: clock.start,
    end: plantClock(source)?.(last) ?? null,
    hours: last / 3600,
    tags: mapped.tags,
    warnings: [...gapWarnings(findGaps(seconds), source), ...warnings, ...mapped.warnings],
  }
}
