/** Turns a stretch of a mapped import into a scenario, and its set-points into a policy. */
import { partition, sum } from 'es-toolkit'
import type { ScriptStep } from '#shared/action'
import { UserError } from '#shared/errors'
import { formatDuration, formatNumber, formatRange, formatValue } from '#shared/format'
import { describeGaps, gapsWithin, isInGap } from '#shared/gaps'
import { LIMITS } from '#shared/limits'
import { labelOf, type Tag } from '#shared/tag'
import type { PlantDescription } from '#shared/plant'
import type { Policy } from '#shared/policy'
import { REWORK_CAUTION, type ReworkBasis, type Stretch } from '#shared/rework'
import { channelId, type RunSummary } from '#shared/run'
import { scenarioSchema, type Scenario } from '#shared/scenario'
import { manualPolicy } from '../../engine/control/policies'
import { clamp } from '../../engine/numerics/clamp'
import { plantFrom, referenceTo } from '../../engine/plants/registry'
import type { StoredRun } from '../../storage/stored-run'

export interface Rework extends ReworkBasis {
  scenario: Scenario
  /** Follows the rival's set-points: the shadow, or the baseline. */
  baseline: Policy
}

/** A tag's changes, in seconds from the start of the stretch. */
interface Input {
  tag: Tag
  seconds: number[]
  values: number[]
  assumptions: string[]
}

interface Window {
  from: number
  to: number
  /** The simulator takes up a change no more often than this. */
  step: number
}

/** An actuator that a loop drives follows its set-point, not the record. */
function inputTags({ tags, loops }: PlantDescription): Tag[] {
  const isFree = ({ id, role }: Tag): boolean =>
    role === 'actuator' && !loops.some(({ output }) => output === id)
  return tags.filter((tag) => ['disturbance', 'setpoint', 'target'].includes(tag.role) || isFree(tag))
}

export function planRework(summary: RunSummary, stored: StoredRun, stretch: Stretch): Rework {
  const { run, title, kind } = summary
  if (kind !== 'imported')
    throw new UserError(`Run ${run} was simulated, not imported. Take it over, or ask "what if", instead.`)
  const { carried } = stored.details
  if (!carried)
    throw new UserError(`Run ${run} is mapped to no plant. Import it again with a mapping to re-work it.`)
  const plant = plantFrom(carried.site)
  const hours = Math.min(stretch.hours ?? LIMITS.runHours, summary.hours - stretch.fromHours)
  if (3600 * hours < plant.scanSeconds)
    throw new UserError(
      `Run ${run} lasts ${formatDuration(3600 * summary.hours)}, which leaves nothing to re-work from ${stretch.fromHours} h on.`,
    )
  const window = {
    from: 3600 * stretch.fromHours,
    to: 3600 * (stretch.fromHours + hours),
    step: plant.scanSeconds,
  }
  const gaps = gapsWithin(stored.gaps, window.from, window.to)
  const { source } = stored.details
  const around = stored.gaps.find(({ from, to }) => from <= window.from && window.to <= to)
  if (around)
    throw new UserError(
      `Run ${run} has ${describeGaps([around], source)}. Choose a stretch outside that gap.`,
    )
  const read = (tags: Tag[], within: Window): Input[] =>
    tags.flatMap((tag) => readInput(stored, tag, within) ?? [])

  const [feedTags, handleTags] = partition(inputTags(plant), ({ role }) => role === 'disturbance')
  const feed = read(feedTags, window)
  let { step } = window
  let handles = read(handleTags, window)
  while (sum(handles.map(({ values }) => values.length)) > LIMITS.scriptSteps)
    handles = read(handleTags, { ...window, step: (step *= 2) })
  const inputs = [...feed, ...handles]
  if (inputs.length === 0) {
    const needed = inputTags(plant).map(({ id }) => id)
    throw new UserError(
      `Run ${run} has no values there for any of the plant's inputs. Map at least one of: ${needed.join(', ')}.`,
    )
  }
  const states = read(
    plant.tags.filter(({ isState }) => isState),
    { ...window, to: window.from + plant.scanSeconds },
  )

  const assumptions = [
    ...(gaps.length > 0
      ? [
          `The record has ${describeGaps(gaps, source)}. That is a gap, in which every input is assumed to stay still.`,
        ]
      : []),
    ...inputTags(plant)
      .filter((tag) => !inputs.some((input) => input.tag === tag))
      .map(
        (tag) =>
          `${labelOf(tag)} was not recorded, and is assumed to stay at ${formatValue(tag.nominal, tag)}.`,
      ),
    ...inputs.flatMap((input) => input.assumptions),
    ...(step > window.step
      ? [`The set-points change too often to follow, and are taken every ${formatDuration(step)}.`]
      : []),
    states.length > 0
      ? `The plant starts from the recorded ${states.map(({ tag }) => tag.label.toLowerCase()).join(', ')}.`
      : 'The plant is assumed to start settled on its first inputs.',
    'All equipment is assumed to be sound, with every loop following its set-point.',
  ]
  const [targets, setpoints] = partition(handles, ({ tag }) => tag.role === 'target')
  const rival = setpoints.length > 0 ? 'recorded set-points' : 'nominal set-points'
  const scenario = scenarioSchema.parse({
    id: `rework-${run}`,
    title: `Re-work of ${title}`.slice(0, LIMITS.nameLength),
    ...referenceTo(plant),
    summary: 'The recorded feed drives the simulator.',
    handover: [
      `This shift meets the recorded feed. The shadow plant follows the ${rival}.`,
      REWORK_CAUTION,
      assumptions.join('\n'),
    ].join('\n\n'),
    hours,
    start: Object.fromEntries([...handles, ...states].map(({ tag, values }) => [tag.id, values[0]])),
    recorded: feed.map(({ tag, seconds, values }) => ({ tag: tag.id, seconds, values })),
    script: scriptOf(targets),
  })
  const baseline = {
    ...manualPolicy(plant.id),
    name: rival,
    data: `The ${rival} of ${title}.`,
    script: scriptOf(setpoints),
  }
  return { scenario, baseline, hours, recorded: inputs.map(({ tag }) => labelOf(tag)), rival, assumptions }
}

function scriptOf(inputs: readonly Input[]): ScriptStep[] {
  // Half a second early, so that rounding in minutes cannot put a step off to the next scan.
  const steps = inputs.flatMap(({ tag, seconds, values }) =>
    values.slice(1).map((value, i): ScriptStep => ({
      minutes: (seconds[i + 1] - 0.5) / 60,
      action: { type: 'set', tag: tag.id, value },
    })),
  )
  return steps.sort((a, b) => a.minutes - b.minutes)
}

/** Null where the record has no good value of the tag. An exported simulation gives its true feed. */
function readInput(stored: StoredRun, tag: Tag, { from, to, step }: Window): Input | null {
  const ids = tag.role === 'disturbance' ? [channelId.truth(tag.id), tag.id] : [tag.id]
  const id = ids.find((each) => stored.details.channels.some((channel) => channel.id === each))
  if (id === undefined) return null
  const {
    seconds: times,
    values: [column],
  } = stored.columns([id])
  // The row before a gap says nothing of a time within it.
  const first = Math.max(times.findLastIndex((time) => time <= from) + Number(isInGap(stored.gaps, from)), 0)
  const [seconds, values]: number[][] = [[], []]
  let [rows, gaps, outside] = [0, 0, 0]
  for (let i = first; i < times.length && times[i] <= to; i++, rows++) {
    if (Number.isNaN(column[i])) {
      gaps++
      continue
    }
    const value = clamp(column[i], tag.range[0], tag.range[1])
    if (value !== column[i]) outside++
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
    ...(gaps > 0
      ? [`${label} has gaps in ${share(gaps)} of its rows, where it is assumed to keep its last good value.`]
      : []),
    ...(outside > 0
      ? [
          `${label} is outside the simulator's ${formatRange(tag)} in ${share(outside)} of its rows, where it is held at the limit.`,
        ]
      : []),
  ]
  return { tag, seconds, values, assumptions }
}
