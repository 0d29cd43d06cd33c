/** Where a stored run fell behind its shadow, and what each of them did there. */
import { sumBy } from 'es-toolkit'
import type { FaultStatus } from '#shared/action'
import type { FaultStory, LostStretch } from '#shared/debrief'
import { formatValue } from '#shared/format'
import type { PlantDescription } from '#shared/plant'
import { isMove, channelId, EARNED, type RunEvent } from '#shared/run'
import { namedLabel } from '#shared/wording'
import { callsIn, isNeeded, type Call } from '../../engine/training/calls'
import { worstStretches } from '../../engine/training/stretches'
import type { StoredRun } from '../../storage/stored-run'

export const TRUE_EARNED = channelId.truth(EARNED)
export const SHADOW_EARNED = channelId.shadow(TRUE_EARNED)

const MOST_ACTIONS = 8
/** Set-points closer than this share of their range count as the same. */
const SAME_SETPOINT = 0.01

interface Story {
  plant: PlantDescription
  events: readonly RunEvent[]
  shadowActions: readonly RunEvent[]
  faults: readonly FaultStory[]
  befallen: readonly FaultStatus[]
}

/** A needed repair is billed when it is called, so without this the earlier call would look like a loss. */
function beforeNeededRepairs(
  earned: Float64Array,
  seconds: Float64Array,
  calls: readonly Call[],
): Float64Array {
  const needed = calls.filter(isNeeded)
  return earned.map(
    (sum, row) => sum + sumBy(needed, (call) => (call.seconds < seconds[row] ? call.item.cost : 0)),
  )
}

/** One stretch earlier, or back at the latest fault if the shadow had answered that one already. */
function leadInOf(
  from: number,
  to: number,
  faults: readonly FaultStory[],
  shadowActions: readonly RunEvent[],
): number {
  const usual = Math.max(2 * from - to, 0)
  const onset = faults.at(-1)?.startedAt ?? usual
  return shadowActions.some(({ seconds }) => seconds >= onset && seconds < from)
    ? Math.min(onset, usual)
    : usual
}

export function lostStretches(
  stored: StoredRun,
  { plant, events, shadowActions, faults, befallen }: Story,
): LostStretch[] {
  const setpoints = plant.tags.filter(
    ({ id, role }) =>
      role === 'setpoint' && stored.details.channels.some((each) => each.id === channelId.shadow(id)),
  )
  const {
    seconds,
    values: [earned, shadowEarned, ...settings],
  } = stored.columns([
    TRUE_EARNED,
    SHADOW_EARNED,
    ...setpoints.flatMap(({ id }) => [id, channelId.shadow(id)]),
  ])
  // A reference calls only to what has failed, though the shift may have mended that by then.
  const unmended = befallen.map((fault) => ({ ...fault, endedAt: null }))
  return worstStretches(
    beforeNeededRepairs(earned, seconds, callsIn(plant, events, befallen)),
    beforeNeededRepairs(shadowEarned, seconds, callsIn(plant, shadowActions, unmended)),
  ).map(({ first, last, lost }) => {
    const [from, to] = [seconds[first], seconds[last]]
    const during = faults.filter(({ startedAt, endedAt }) => startedAt < to && (endedAt ?? Infinity) > from)
    const leadIn = leadInOf(from, to, during, shadowActions)
    const movesIn = (log: readonly RunEvent[]): RunEvent[] =>
      log
        .filter((event) => isMove(event) && event.seconds >= leadIn && event.seconds <= to)
        .slice(0, MOST_ACTIONS)
    const meanOf = (column: Float64Array): number =>
      column.subarray(first, last).reduce((sum, value) => sum + value, 0) / (last - first)
    const differences = setpoints.flatMap((tag, i) => {
      const [worked, shadow] = [meanOf(settings[2 * i]), meanOf(settings[2 * i + 1])]
      if (Math.abs(worked - shadow) < SAME_SETPOINT * (tag.range[1] - tag.range[0])) return []
      return { label: namedLabel(tag), worked: formatValue(worked, tag), shadow: formatValue(shadow, tag) }
    })
    return {
      from,
      to,
      lost,
      leadIn,
      faults: during.map(({ text }) => text),
      differences,
      workedActions: movesIn(events),
      shadowActions: movesIn(shadowActions),
    }
  })
}
