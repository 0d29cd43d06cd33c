/** Fits a problem to its data, which may lack some tags or never move some set-points. */
import { median, partition } from 'es-toolkit'
import { UserError } from '#shared/errors'
import { encode, type Coordinate } from '../../control/coordinates'
import { clamp } from '../../numerics/clamp'
import { slotOf, type Plant } from '../../plants/plant'
import type { Period } from './gather'
import { isExcited, neverExcited } from './identifiability'
import type { Problem } from './problem'

/** In scales: less than this over all the data is rounding. */
const LEAST_SPREAD = 1e-9

function meansOf(plant: Plant, periods: readonly Period[], tag: string): number[] {
  const slot = slotOf(plant, tag)
  return periods.map(({ after }) => after.mean[slot]).filter(Number.isFinite)
}

/** A recorded plant may run far from where the simulated one does. A tracked index keeps its centre, which is its target. */
export function recentre(plant: Plant, problem: Problem, periods: readonly Period[]): Problem {
  const moved = <Each extends Coordinate>(each: Each): Each => {
    const values = meansOf(plant, periods, each.tag).filter((value) => !each.log || value > 0)
    return values.length === 0 || each.tag === problem.index?.tag ? each : { ...each, centre: median(values) }
  }
  const { states, setpoints, disturbances } = problem
  // R prices a set-point's distance from its centre, so that one stays too.
  const settable = setpoints.map((each) => (each.weight > 0 ? each : moved(each)))
  return { ...problem, states: states.map(moved), setpoints: settable, disturbances: disturbances.map(moved) }
}

export function narrow(
  plant: Plant,
  whole: Problem,
  periods: readonly Period[],
): { problem: Problem; notes: string[] } {
  const labelOf = (tag: string): string => plant.tags[slotOf(plant, tag)].label
  const valuesOf = (tag: string): number[] => meansOf(plant, periods, tag)
  const varies = ({ tag, scale }: Coordinate): boolean =>
    valuesOf(tag).some((value, _, [first]) => Math.abs(value - first) > LEAST_SPREAD * scale)

  const [setpoints, still] = partition(whole.setpoints, (setpoint) =>
    isExcited(valuesOf(setpoint.tag).map((value) => encode(setpoint, value))),
  )
  if (setpoints.length === 0) throw neverExcited(plant, whole)
  const usual = [...still.map(({ tag, centre }) => [tag, centre] as const), ...Object.entries(whole.held)]
  const held = Object.fromEntries(
    usual.map(([tag, otherwise]) => {
      const values = valuesOf(tag)
      return [
        tag,
        clamp(values.length > 0 ? median(values) : otherwise, ...plant.tags[slotOf(plant, tag)].range),
      ]
    }),
  )
  const [states, unread] = partition(
    whole.states.filter(({ tag }) => !(tag in held)),
    varies,
  )
  const { index } = whole
  if (index && unread.some(({ tag }) => tag === index.tag))
    throw new UserError(`${labelOf(index.tag)} is missing or constant in this data, so it cannot be tracked.`)
  const notes = [
    ...still.map(
      ({ tag }) => `${labelOf(tag)} is missing or hardly moved in the data, so the policy holds it.`,
    ),
    ...unread.map(
      ({ tag }) => `${labelOf(tag)} is missing or constant in the data, so the policy ignores it.`,
    ),
  ]
  return {
    problem: { ...whole, setpoints, held, states, disturbances: whole.disturbances.filter(varies) },
    notes: [...new Set(notes)],
  }
}
