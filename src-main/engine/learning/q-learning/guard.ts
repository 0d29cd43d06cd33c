/** A learned Q is sound only where there is data. The guard keeps the policy there. */
import { Matrix } from 'ml-matrix'
import { block, blocks, congruence, rootMeanSquare } from '../../numerics/matrices'
import type { Experience } from './estimators'
import { isSaddle, type Criterion, type Solution } from './game'

const FIRST_PENALTY = 0.2
const TRIES = 16
/** How far the policy may stray from the behaviour, as a multiple of how far the data did. */
const REACH = 1.2

/**
 * Adds λ‖w − behaviour‖² to the cost, doubling λ until Q curves firmly upwards in w and the policy
 * stays within reach. Null if it never does.
 */
export function solveGuarded(
  solve: (criterion: Criterion) => Solution | null,
  criterion: Criterion,
  behaviour: Matrix,
  { states, moves }: Experience,
): Solution | null {
  const { setpoints } = criterion
  const first = (gain: Matrix): Matrix => block(gain, [0, setpoints])
  const departure = blocks([[first(behaviour), Matrix.eye(setpoints, moves.columns)]])
  const probing = rootMeanSquare(blocks([[states, moves]]).mmul(departure.transpose()))
  const penalty = congruence(Matrix.eye(setpoints), departure)
  for (let tried = 0, lambda = FIRST_PENALTY; tried < TRIES; tried++, lambda *= 2) {
    const solution = solve({ ...criterion, weights: Matrix.mul(penalty, lambda).add(criterion.weights) })
    if (!solution || !isSaddle(solution, setpoints, lambda / 2)) continue
    const move = states.mmul(first(solution.gain).sub(first(behaviour)).transpose())
    if (rootMeanSquare(move) <= REACH * probing) return solution
  }
  return null
}
