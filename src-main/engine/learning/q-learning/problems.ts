import { z } from 'zod'
import { findById, parseWith } from '#shared/errors'
import { formatValue } from '#shared/format'
import type { Coordinate } from '../../control/coordinates'
import type { Plant } from '../../plants/plant'
import { carryFields, carryValues, type Carry } from '../../plants/proportion'
import { requireSettings } from '../settings'
import { indexPosition } from './policy'
import { problemSchema, type Problem, type Widening } from './problem'

export const PROBLEMS_FILE = 'q-learning.json'

function carryProblem(carry: Carry, problem: Problem): Problem {
  const carried = <Each extends Coordinate>(coordinates: Each[]): Each[] =>
    coordinates.map((each) =>
      carryFields(carry, each.tag, each, ['centre', 'tolerance', 'bounds', ...(each.log ? [] : ['scale'])]),
    )
  const carriedWidening = <Each extends Widening>(each: Each): Each => ({
    ...each,
    states: carried(each.states),
    setpoints: carried(each.setpoints),
  })
  const { states, setpoints, disturbances, held, plentiful, adaptive, rule } = problem
  const per = (tag: string): number =>
    [...states, ...setpoints].find((each) => each.tag === tag)?.log ? 1 : carry(tag, 1)
  return {
    ...problem,
    states: carried(states),
    setpoints: carried(setpoints),
    disturbances: carried(disturbances),
    held: carryValues(carry, held),
    rule: {
      ...rule,
      slopes: rule.slopes.map((each) => ({
        ...each,
        slope: (each.slope * per(each.setpoint)) / per(each.state),
      })),
    },
    plentiful: plentiful && carriedWidening(plentiful),
    adaptive: adaptive && carriedWidening(adaptive),
  }
}

/** One for each objective, the plant's usual one first. In a label, `{centre}` stands for the value that the index is held at. */
export function problemsOf(plant: Plant): Problem[] {
  const { data, path, carry } = requireSettings(plant, PROBLEMS_FILE)
  return parseWith(z.array(problemSchema), data, path).map((written) => {
    const problem = carryProblem(carry, written)
    const index = problem.index && problem.states[indexPosition(problem)]
    const centre = index ? formatValue(index.centre, findById(plant.tags, index.tag, 'tag')) : ''
    return { ...problem, label: problem.label.replace('{centre}', () => centre) }
  })
}
