/** What an import is told, asks and reports. */
import { memoize } from 'es-toolkit'
import { z } from 'zod'
import { LIMITS } from './limits'
import type { PlantDescription } from './plant'
import { isShown, labelOf, type Tag } from './tag'
import { conversionFactor } from './units'

/** Sizes past which a file is refused. */
export const EXCHANGE_LIMITS = {
  textBytes: 2 * 2 ** 30,
  runFileBytes: 8 * 2 ** 30,
  rows: 10_000_000,
  tags: 2000,
  /** Rows times tags. */
  values: 200_000_000,
} as const

export const RUN_FILE_EXTENSION = 'setpoint-run'

/** By file extension. */
export const EXPORT_FORMATS = ['csv', 'tsv', 'xlsx', RUN_FILE_EXTENSION] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** An exported column that is 1 while a fault is active, so that learning can skip those rows. */
export const FAULTED = 'faulted'

const headingSchema = z.string().max(LIMITS.textLength)

const columnMappingSchema = z.strictObject({
  tag: z.string(),
  /** The column's unit, where the file gives none or a wrong one. */
  unit: z.string().max(LIMITS.nameLength).optional(),
  /** Instead of a unit: the tag's value is `scale` times the column's, plus `offset`. */
  scale: z.number().optional(),
  offset: z.number().optional(),
})
export type ColumnMapping = z.infer<typeof columnMappingSchema>

/** How to read a file, and which of a plant's tags its columns are. A mapping file holds one. */
export const mappingSchema = z.strictObject({
  sheet: headingSchema.optional(),
  /** Of text that is not Unicode. */
  encoding: z.string().max(LIMITS.nameLength).optional(),
  /** The line that names the columns, from 1. */
  headerLine: z.int().positive().optional(),
  decimal: z.enum(['point', 'comma']).optional(),
  timeColumn: headingSchema.optional(),
  dateOrder: z.enum(['day-first', 'month-first', 'year-first']).optional(),
  /** What a time that is a plain number counts. */
  timeUnit: z.enum(['ms', 's', 'min', 'h', 'd', 'epoch-s', 'epoch-ms', 'spreadsheet']).optional(),
  /** Between rows, for a file without times. */
  periodSeconds: z
    .number()
    .min(0.001)
    .max(31 * 86400)
    .optional(),
  /** The plant's clock at the first row, for a file without dates. */
  start: z.string().max(LIMITS.nameLength).optional(),
  /** The quality code of a good value. */
  goodQuality: z.coerce.string().optional(),
  /** Numbers that stand for a bad value, instead of the usual ones. */
  badValues: z.array(z.number()).max(100).optional(),
  /** Null maps to no plant, whatever is remembered. */
  plant: z.string().nullable().optional(),
  /** By column name. Absent: the columns that are named like the plant's tags. */
  columns: z
    .record(
      headingSchema,
      z.preprocess((entry) => (typeof entry === 'string' ? { tag: entry } : entry), columnMappingSchema),
    )
    .optional(),
})
export type Mapping = z.infer<typeof mappingSchema>

export type TimeUnit = NonNullable<Mapping['timeUnit']>

export const TIME_UNIT_LABELS: Readonly<Record<TimeUnit, string>> = {
  s: 'Elapsed seconds',
  min: 'Elapsed minutes',
  h: 'Elapsed hours',
  d: 'Elapsed days',
  ms: 'Elapsed milliseconds',
  'epoch-s': 'Seconds since 1970',
  'epoch-ms': 'Milliseconds since 1970',
  spreadsheet: 'Spreadsheet dates',
}

/** The encodings that are offered, commonest first. Any other can be named. */
export const ENCODING_LABELS: Readonly<Record<string, string>> = {
  'utf-8': 'Unicode',
  'windows-1252': 'Western European',
  'windows-1251': 'Cyrillic',
  gbk: 'Simplified Chinese',
  'windows-1250': 'Central European',
  'windows-1254': 'Turkish',
  big5: 'Traditional Chinese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  'windows-1253': 'Greek',
  'windows-1256': 'Arabic and Persian',
  'windows-1257': 'Baltic',
  cp850: 'Western European (DOS)',
  cp866: 'Cyrillic (DOS)',
  'koi8-r': 'Cyrillic (KOI8)',
  macintosh: 'Western European (Mac)',
}

/** As `goodQuality`, says that a column of words is not about quality at all. */
export const NO_QUALITY = 'none'

/** Something that the file leaves open. The answer goes in the mapping's `field`. */
export interface Question {
  field:
    | 'sheet'
    | 'encoding'
    | 'decimal'
    | 'timeColumn'
    | 'dateOrder'
    | 'timeUnit'
    | 'periodSeconds'
    | 'goodQuality'
  text: string
  /** Empty where the answer is a number. */
  options: { value: string; label: string }[]
}

export interface TagReport {
  /** As the file names it. */
  name: string
  unit: string
  /** The plant's tag that it is stored as, in whose unit the figures are. */
  tag: string | null
  good: number
  bad: number
  min: number | null
  max: number | null
}

export interface RecordReport {
  rows: number
  /** The plant's own clock. Null where the file gave no dates. */
  start: string | null
  end: string | null
  hours: number
  tags: TagReport[]
  /** What was found wrong or odd, and what was done about it. */
  warnings: string[]
}

export interface ImportResult extends RecordReport {
  run: number
  plant: string | null
}

/** A trial reading of a file, which stores nothing. */
export interface ImportPreview {
  /** The first lines, as they are written. */
  lines: string[][]
  /** One of these three is set. */
  report?: RecordReport
  question?: Question
  refusal?: string
  /** The answers so far, with the plant and columns that are remembered or plain from the names. */
  mapping: Mapping
}

/** What a plant's own records can hold: anything measured or set, and the feed. */
export function mappableTags({ tags }: PlantDescription): Tag[] {
  return tags.filter((tag) => isShown(tag) || tag.role === 'disturbance')
}

/** Pairs the columns that bear a tag's name, id or label with that tag, where their units agree. */
export function matchByName(
  plant: PlantDescription,
  columns: readonly { name: string; unit: string }[],
): Record<string, ColumnMapping> {
  const key = memoize((name: string): string =>
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '')
      .replace(/setpoint$/, 'sp'),
  )
  const fits = (unit: string, tag: Tag): boolean => unit === '' || conversionFactor(unit, tag.unit) !== null
  // The surest first. A column with the site's own name is that tag, and a wrong unit is then an error.
  const tests: ((column: (typeof columns)[number], tag: Tag) => boolean)[] = [
    ({ name }, tag) => name === tag.name,
    ({ name }, tag) => tag.name !== undefined && key(name) === key(tag.name),
    ({ name, unit }, tag) => key(name) === key(labelOf({ ...tag, name: undefined })) && fits(unit, tag),
    ({ name, unit }, tag) => key(name) === key(tag.id) && fits(unit, tag),
  ]
  const unmatched = new Set(mappableTags(plant))
  const pairs = new Map<string, ColumnMapping>()
  for (const matches of tests) {
    for (const tag of unmatched) {
      const column = columns.find((each) => !pairs.has(each.name) && matches(each, tag))
      if (!column) continue
      pairs.set(column.name, { tag: tag.id })
      unmatched.delete(tag)
    }
  }
  return Object.fromEntries(pairs)
}

/** What takes a column's values to its tag's unit; null where nothing does. One with no unit is in the tag's. */
export function factorOf({ unit, scale, offset }: ColumnMapping, ownUnit: string, tag: Tag): number | null {
  const from = unit ?? ownUnit
  if (scale !== undefined || offset !== undefined || from === '') return scale ?? 1
  return conversionFactor(from, tag.unit)
}

/** The first lines come with the share read, so that a long file can be looked at meanwhile. */
export interface PreviewProgress {
  done: number
  lines: string[][]
}
