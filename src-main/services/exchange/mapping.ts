/** Turns a record's series into a run's channels, under a plant's tags and in its units. */
import { findById, UserError } from '#shared/errors'
import { factorOf, mappableTags, type ColumnMapping, type Mapping, type TagReport } from '#shared/exchange'
import { formatNumber, formatRange } from '#shared/format'
import type { PlantDescription } from '#shared/plant'
import type { Channel } from '#shared/run'
import { labelOf, type Tag } from '#shared/tag'
import { quoted } from '../../exchange/reading/question'
import type { Series } from '../../exchange/reading/record'
import { count, emptyReport } from './tally'

export interface MappedRecord {
  channels: Channel[]
  tags: TagReport[]
  warnings: string[]
}

/** Converts the series in place. */
export function applyMapping(
  all: readonly Series[],
  mapping: Mapping,
  plant: PlantDescription | null,
): MappedRecord {
  const targets = findTargets(all, plant, mapping.columns ?? {})
  const mapped: MappedRecord = { channels: [], tags: [], warnings: [] }
  for (const series of all) {
    const { name, values } = series
    const target = targets.get(series)
    if (target) mapped.warnings.push(...convert(series, target.tag, target.column))
    const { tag } = target ?? {}
    const unit = tag?.unit ?? series.unit
    // Under a tag's id, a column would be taken for that tag.
    const ownId = plant?.tags.some(({ id }) => id === name) ? `${name}, unmapped` : name
    mapped.channels.push({
      id: tag?.id ?? ownId,
      ...(tag?.name !== undefined && { name: tag.name }),
      label: tag ? labelOf(tag) : name,
      unit,
    })
    const report = emptyReport(name, unit, tag?.id ?? null)
    for (let i = 0; i < values.length; i++) count(report, values[i])
    mapped.tags.push(report)
  }
  if (plant && targets.size === 0)
    throw new UserError(
      `No column is mapped to a tag of ${plant.id}. Pair them under "columns" in a mapping file, or map to no plant.`,
    )
  return mapped
}

function findTargets(
  all: readonly Series[],
  plant: PlantDescription | null,
  columns: Record<string, ColumnMapping>,
): Map<Series, { tag: Tag; column: ColumnMapping }> {
  const targets: ReturnType<typeof findTargets> = new Map()
  for (const [written, column] of Object.entries(columns)) {
    if (!plant) throw new UserError('The mapping has "columns" but no "plant".')
    const name = written.trim().normalize('NFC').toLowerCase()
    const series =
      all.find((each) => each.name === written) ??
      all.find((each) =>
        [each.name, `${each.name} (${each.unit})`, `${each.name} [${each.unit}]`].some(
          (form) => form.toLowerCase() === name,
        ),
      )
    if (!series) {
      const names = all.slice(0, 30).map((each) => quoted(each.name))
      throw new UserError(
        `There is no column ${quoted(written)} to map. It has ${names.join(', ')}${all.length > 30 ? '…' : '.'}`,
      )
    }
    const tag = findById(mappableTags(plant), column.tag, 'tag')
    const rival = [...targets].find(([, target]) => target.tag === tag)?.[0]
    if (rival)
      throw new UserError(`${quoted(rival.name)} and ${quoted(series.name)} are both mapped to ${tag.id}.`)
    targets.set(series, { tag, column })
  }
  return targets
}

/** Returns a warning where the result does not look like the tag. */
function convert({ name, unit, values }: Series, tag: Tag, column: ColumnMapping): string[] {
  const factor = factorOf(column, unit, tag)
  if (factor === null) {
    throw new UserError(
      `${quoted(name)} is in ${quoted(column.unit ?? unit)}, which does not convert to the ${tag.unit} of ${tag.id}. Give its "unit" or a "scale" in the mapping.`,
    )
  }
  let [good, outside] = [0, 0]
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) continue
    values[i] = factor * values[i] + (column.offset ?? 0)
    good++
    if (values[i] < tag.range[0] || values[i] > tag.range[1]) outside++
  }
  if (outside <= 0.05 * good) return []
  return [
    `${formatNumber((100 * outside) / good)} % of ${quoted(name)} lies outside the range of ${labelOf(tag)}, ${formatRange(tag)}. Check its unit.`,
  ]
}
