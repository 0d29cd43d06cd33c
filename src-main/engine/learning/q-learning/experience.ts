/** Puts periods into the learner's coordinates. */
import { Matrix } from 'ml-matrix'
import { encode, isNear, read } from '../../control/coordinates'
import { measuredProfitShare } from '../../episodes/objective'
import { slotOf, type Plant } from '../../plants/plant'
import type { Period, Seen } from './gather'
import type { Problem } from './problem'

/** A period as numbers. Its states end in the constant 1, and hold no target. */
export interface Sample {
  state: number[]
  setpoints: number[]
  intended: number[]
  disturbances: number[]
  next: number[]
  /** Minus the profit, as a percentage of what the feed is worth or else of the nominal profit. */
  cost: number
}

/** Leaves out the periods with a gap, and those far from the operating point. */
export function samplesOf(plant: Plant, problem: Problem, periods: readonly Period[]): Sample[] {
  const [stateSlots, setpointSlots, disturbanceSlots] = [
    problem.states,
    problem.setpoints,
    problem.disturbances,
  ].map((coordinates) => coordinates.map(({ tag }) => slotOf(plant, tag)))
  const profitShare = measuredProfitShare(plant)
  const stateOf = (seen: Seen): number[] => [
    ...problem.states.map((state, j) => read(state, stateSlots[j], seen)),
    1,
  ]
  return periods
    .map(({ before, after, intended }): Sample => {
      const { mean } = after
      const setpoints = problem.setpoints.map((each, i) => encode(each, mean[setpointSlots[i]]))
      return {
        state: stateOf(before),
        setpoints,
        intended: intended ?? setpoints,
        disturbances: problem.disturbances.map((each, i) => encode(each, mean[disturbanceSlots[i]])),
        next: stateOf(after),
        cost: problem.objective === 'profit' ? -profitShare(mean) : 0,
      }
    })
    .filter(
      ({ state, setpoints, disturbances, next, cost }) =>
        Number.isFinite(cost) && [...state, ...setpoints, ...disturbances, ...next].every(isNear),
    )
}

export function columnsOf(samples: readonly Sample[], field: Exclude<keyof Sample, 'cost'>): Matrix {
  return new Matrix(samples.map((sample) => sample[field]))
}
