/** Algorithm 2: policy iteration on one batch of data, whichever policy gathered it. */
import { Matrix, SingularValueDecomposition } from 'ml-matrix'
import { blockDiagonal, congruence } from '../../numerics/matrices'
import { ESTIMATORS, type EstimatorId, type Experience } from './estimators'
import { iteratePolicy, type Criterion, type Solution } from './game'

/** Starts from a stabilising gain. One round on fresh data is a step of Algorithm 1. */
export type Learner = (criterion: Criterion, first: Matrix, rounds?: number) => Solution | null

/**
 * Maps between X and coordinates in which the data is uncorrelated and of unit size. States that
 * nearly follow each other would otherwise make the regression singular to working precision.
 */
function whitening(states: Matrix): { toWhite: Matrix; fromWhite: Matrix } {
  const sizes = Matrix.pow(states, 2).mean('column').map(Math.sqrt)
  const scaled = states.clone().divRowVector(sizes).div(Math.sqrt(states.rows))
  const { rightSingularVectors: axes, diagonal } = new SingularValueDecomposition(scaled, {
    computeLeftSingularVectors: false,
  })
  return {
    toWhite: axes.transpose().divRowVector(sizes).divColumnVector(diagonal),
    fromWhite: axes.clone().mulColumnVector(sizes).mulRowVector(diagonal),
  }
}

export function offPolicyLearner(experience: Experience, estimator: EstimatorId): Learner {
  const { toWhite, fromWhite } = whitening(experience.states)
  const [states, next] = [experience.states, experience.next].map((rows) => rows.mmul(toWhite.transpose()))
  const evaluatorFor = ESTIMATORS[estimator]({ ...experience, states, next })
  const withMoves = (map: Matrix): Matrix => blockDiagonal([map, Matrix.eye(experience.moves.columns)])
  return (criterion, first, rounds) => {
    const evaluate = evaluatorFor({
      ...criterion,
      weights: congruence(criterion.weights, withMoves(fromWhite)),
    })
    const white = iteratePolicy(evaluate, first.mmul(fromWhite), criterion.setpoints, rounds)
    return (
      white && {
        ...white,
        gain: white.gain.mmul(toWhite),
        kernel: congruence(white.kernel, withMoves(toWhite)),
      }
    )
  }
}
