/** What drives a re-work: the inputs that a record holds, and on a fitted plant those that it only implies. */
import { formatNumber, formatRange } from '#shared/format'
import { isInGap } from '#shared/gaps'
import { channelId } from '#shared/run'
import { labelOf, type Tag } from '#shared/tag'
import { estimateHidden } from '../../engine/calibration/hidden'
import { clamp } from '../../engine/numerics/clamp'
import { slotOf, type Plant } from '../../engine/plants/plant'
import type { StoredRun } from '../../storage/stored-run'
import { recordingOf } from '../calibration/recording'
import { describedPlant } from '../history/carried'

/** A tag's changes, in seconds from the start of the stretch. */
export interface Input {
  tag: Tag
  seconds: number[]
  values: number[]
  assumptions: string[]
}

export interface Window {
  from: number
  to: number
  /** The simulator takes up a change no more often than this. */
  step: number
}

/** A channel that stands for an input. */
interface Source {
  id: string
  /** How long after the event it shows it, in seconds. */
  delay: number
  assumptions: string[]
}

/** A fit's range leaves out its own record's rarest values, so a few rows outside it mean nothing. */
const NOTABLE_SHARE = 0.1

function hasChannel({ details }: StoredRun, id: string): boolean {
  return details.channels.some((channel) => channel.id === id)
}

/** An exported simulation gives its true feed. A fitted plant takes the record as its fit did. */
function sourceOf({ fit, loops }: Plant, stored: StoredRun, tag: Tag): Source | undefined {
  const truth = tag.role === 'disturbance' ? [{ id: channelId.truth(tag.id), delay: 0, assumptions: [] }] : []
  const delay = 60 * (fit?.readings.find((each) => each.tag === tag.id)?.delayMinutes ?? 0)
  const assumptions = [`${labelOf(tag)} was not recorded, and is taken from its loop's measurement.`]
  const measured = loops.flatMap(({ setpoint, pv }) =>
    fit && setpoint === tag.id ? { id: pv, delay: 0, assumptions } : [],
  )
  return [...truth, { id: tag.id, delay, assumptions: [] }, ...measured].find(({ id }) =>
    hasChannel(stored, id),
  )
}

/** Null where the record has no good value of the tag. */
export function readInput(plant: Plant, stored: StoredRun, tag: Tag, window: Window): Input | null {
  const source = sourceOf(plant, stored, tag)
  if (!source) return null
  const { step } = window
  const [from, to] = [window.from + source.delay, window.to + source.delay]
  const {
    seconds: times,
    values: [column],
  } = stored.columns([source.id])
  // The plant may have been given another unit since the import.
  const factor =
    (tag.scale ?? 1) / (describedPlant(stored).tags.find((each) => each.id === tag.id)?.scale ?? 1)
  const covered = plant.fit?.feed.find((each) => each.tag === tag.id)?.range
  // The row before a gap says nothing of a time within it.
  const first = Math.max(times.findLastIndex((time) => time <= from) + Number(isInGap(stored.gaps, from)), 0)
  const [seconds, values]: number[][] = [[], []]
  let [rows, gaps, outside, unfitted] = [0, 0, 0, 0]
  for (let i = first; i < times.length && times[i] <= to; i++, rows++) {
    if (Number.isNaN(column[i])) {
      gaps++
      continue
    }
    const value = clamp(factor * column[i], tag.range[0], tag.range[1])
    if (value !== factor * column[i]) outside++
    if (covered && (value < covered[0] || value > covered[1])) unfitted++
    const due = values.length === 0 ? 0 : step * Math.ceil((times[i] - from) / step)
    if (due === seconds.at(-1)) values[values.length - 1] = value
    else if (value !== values.at(-1)) {
      seconds.push(due)
      values.push(value)
    }
  }
  if (values.length === 0) return null
  const share = (count: number): string =>
    100 * count < rows ? 'under 1 %' : `${formatNumber((100 * count) / rows)} %`
  const label = labelOf(tag)
  const assumptions = [
    ...source.assumptions,
    ...(gaps > 0
      ? [`${label} has gaps in ${share(gaps)} of its rows, where it is assumed to keep its last good value.`]
      : []),
    ...(outside > 0
      ? [
          `${label} is outside the simulator's ${formatRange(tag)} in ${share(outside)} of its rows, where it is held at the limit.`,
        ]
      : []),
    ...(unfitted > NOTABLE_SHARE * rows
      ? [
          `${label} is outside what the fit covered in ${share(unfitted)} of its rows, where the plant is a guess.`,
        ]
      : []),
  ]
  return { tag, seconds, values, assumptions }
}

/**
 * The disturbances that the record lacks or has only now and then, as its assays imply them. An unfitted
 * plant would put its own errors into them.
 */
export function estimateInputs(plant: Plant, stored: StoredRun, { from, to }: Window): Input[] {
  if (!plant.fit) return []
  return estimateHidden(plant, recordingOf(stored, plant), { from, to })
    .filter(({ tag }) => !hasChannel(stored, channelId.truth(tag)))
    .map(({ tag: id, seconds, values }) => {
      const tag = plant.tags[slotOf(plant, id)]
      const how = hasChannel(stored, id) ? 'was seldom recorded' : 'was not recorded'
      const assumptions = [`${labelOf(tag)} ${how}, and is estimated from the recorded assays.`]
      return { tag, seconds: seconds.map((time) => time - from), values, assumptions }
    })
}
