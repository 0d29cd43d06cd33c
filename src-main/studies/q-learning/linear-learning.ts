/** Algorithms 1 and 2 on the lifted linear model, which they see only through its data. */
import { range } from 'es-toolkit'
import { Matrix } from 'ml-matrix'
import type { EstimatorId, Experience } from '../../engine/learning/q-learning/estimators'
import type { Iteration } from '../../engine/learning/q-learning/game'
import { offPolicyLearner } from '../../engine/learning/q-learning/off-policy'
import { block } from '../../engine/numerics/matrices'
import { Random } from '../../engine/numerics/random'
import { PAPER, paperGame, type PaperGame } from './paper-game'

/** Standard deviations. */
const PROBING = { setpoint: 0.01, disturbance: 0.05, target: 1 }

/** Eq. 34 has 210 unknowns; the data-efficient form has 20 for each state. */
export const DATA_PERIODS: Record<EstimatorId, number> = {
  batch: 400,
  recursive: 400,
  instruments: 400,
  'data-efficient': 30,
}

function noGain({ model }: PaperGame): Matrix {
  return Matrix.zeros(model.columns - model.rows, model.rows)
}

/** r* is drawn afresh each period, but X(k+1) keeps the old one, as eq. 15 has it. */
function runWithProbing(
  game: PaperGame,
  gain: Matrix,
  periods: number,
  random: Random,
): Required<Omit<Experience, 'costs'>> {
  const { model, criterion } = game
  const sizes = range(gain.rows).map((i) =>
    i < criterion.setpoints ? PROBING.setpoint : PROBING.disturbance,
  )
  const probing = new Matrix(range(periods + 1).map(() => sizes.map((size) => size * random.normal())))
  const [states, next, moves] = [model.rows, model.rows, gain.rows].map(
    (columns) => new Matrix(periods, columns),
  )
  let state = Matrix.zeros(model.rows, 1)
  for (let k = 0; k < periods; k++) {
    state.set(model.rows - 1, 0, PROBING.target * random.normal())
    states.setRow(k, state)
    moves.setRow(k, probing.getRowVector(k).sub(gain.mmul(state).transpose()))
    state = model.mmul(Matrix.columnVector([...states.getRow(k), ...moves.getRow(k)]))
    next.setRow(k, state)
  }
  return { states, moves, next, nextProbing: block(probing, [1, periods + 1]) }
}

/** ‖(K₁ − K₁*) X‖ / ‖K₁* X‖ over the states in the data. */
function gainError({ exact, criterion }: PaperGame, gain: Matrix, states: Matrix): number {
  const sizeOf = (each: Matrix): number =>
    states.mmul(block(each, [0, criterion.setpoints]).transpose()).norm()
  return sizeOf(Matrix.sub(gain, exact.gain)) / sizeOf(exact.gain)
}

interface LinearResult {
  gain: Matrix
  gainError: number
  iterations: Iteration[]
}

/**
 * Algorithm 2 from K = 0, or null if it breaks down. K = 0 is too far from the answer for a small γ,
 * so that goes by way of the paper's γ, on the same data.
 */
export function learnOffPolicy(game: PaperGame, estimator: EstimatorId, seed: number): LinearResult | null {
  const random = Random.stream(seed, 'linear data')
  const { states, moves, next } = runWithProbing(game, noGain(game), DATA_PERIODS[estimator], random)
  const learner = offPolicyLearner({ states, moves, next }, estimator)
  const first =
    game.gamma < PAPER.gamma ? learner(paperGame(game.minutes).criterion, noGain(game))?.gain : noGain(game)
  const solution = first ? learner(game.criterion, first) : null
  return solution && { ...solution, gainError: gainError(game, solution.gain, states) }
}

/** One round of Algorithm 1, on fresh data from the gain itself. `biased` leaves the probing noise in z(k+1). */
function improveOnPolicy(
  game: PaperGame,
  gain: Matrix,
  biased: boolean,
  random: Random,
): LinearResult | null {
  const { nextProbing, ...data } = runWithProbing(game, gain, DATA_PERIODS.batch, random)
  const solution = offPolicyLearner(biased ? { ...data, nextProbing } : data, 'batch')(
    game.criterion,
    gain,
    1,
  )
  return solution && { ...solution, gainError: gainError(game, solution.gain, data.states) }
}

/** Algorithm 1 from K = 0: the gain error after each round, unless one breaks down. */
export function learnOnPolicy(game: PaperGame, seed: number, rounds: number): number[] {
  const random = Random.stream(seed, 'linear data')
  const errors: number[] = []
  let gain = noGain(game)
  while (errors.length < rounds) {
    const result = improveOnPolicy(game, gain, false, random)
    if (!result) break
    gain = result.gain
    errors.push(result.gainError)
  }
  return errors
}

/** How far one round of Algorithm 1 moves the exact gain, which an unbiased round would leave alone. */
export function onPolicyBias(game: PaperGame, biased: boolean, seed: number): number {
  return improveOnPolicy(game, game.exact.gain, biased, Random.stream(seed, 'linear data'))?.gainError ?? NaN
}
