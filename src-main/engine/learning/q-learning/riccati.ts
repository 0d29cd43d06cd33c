/** The model-based answer to the game, which the learners are measured against. */
import { inverse, LuDecomposition, Matrix } from 'ml-matrix'
import { UserError } from '#shared/errors'
import { block, congruence } from '../../numerics/matrices'
import { greedyGain, isPositiveDefinite, isSaddle, type Criterion } from './game'

export interface GameSolution {
  /** P, for V = Xᵀ P X. */
  value: Matrix
  kernel: Matrix
  gain: Matrix
}

const MOST_DOUBLINGS = 40
/** How far below zero rounding may take an eigenvalue of P, relative to its norm. */
const ROUNDING = 1e-9

/** The doubling algorithm for P = Q + Aᵀ P (I + G P)⁻¹ A: each step doubles the horizon. */
function solveByDoubling(a: Matrix, g: Matrix, q: Matrix): Matrix | null {
  let [power, reach, value] = [a, g, q]
  for (let i = 0; i < MOST_DOUBLINGS && Number.isFinite(power.norm()); i++) {
    if (power.norm() < Number.EPSILON) return Matrix.add(value, value.transpose()).div(2)
    const factors = new LuDecomposition(reach.mmul(value).add(Matrix.eye(a.rows)))
    if (factors.isSingular()) return null
    const closed = factors.solve(power)
    value = power.transpose().mmul(value).mmul(closed).add(value)
    reach = power.mmul(factors.solve(reach)).mmul(power.transpose()).add(reach)
    power = power.mmul(closed)
  }
  return null
}

/** For X(k+1) = Φ z(k) and block-diagonal weights. Null if the disturbance can make the cost unbounded. */
function tryGame(model: Matrix, { weights, discount, setpoints }: Criterion): GameSolution | null {
  const [states, moves] = [
    [0, model.rows],
    [model.rows, model.columns],
  ]
  const discounted = Matrix.mul(model, Math.sqrt(discount))
  const reach = congruence(
    inverse(block(weights, moves, moves)),
    block(discounted, states, moves).transpose(),
  )
  const value = solveByDoubling(block(discounted, states, states), reach, block(weights, states, states))
  if (!value) return null
  const kernel = congruence(value, discounted).add(weights) // Eq. 23
  const gain = greedyGain(kernel, model.rows)
  // The equation has solutions that are not the value of the game, so both conditions are checked.
  const isCost = isPositiveDefinite(
    Matrix.eye(model.rows)
      .mul(ROUNDING * value.norm())
      .add(value),
  )
  return gain && isCost && isSaddle({ kernel, gain }, setpoints) ? { value, kernel, gain } : null
}

const GAMMA_RANGE = [1e-6, 1e6]
const BISECTIONS = 32

/** The least γ that the game has a solution for, whatever γ the criterion holds. */
export function smallestAttenuation(model: Matrix, criterion: Criterion): number {
  const weights = criterion.weights.clone()
  let [low, high] = GAMMA_RANGE
  for (let step = 0; step < BISECTIONS; step++) {
    const gamma = Math.sqrt(low * high)
    for (let i = model.rows + criterion.setpoints; i < model.columns; i++) weights.set(i, i, -(gamma ** 2))
    if (tryGame(model, { ...criterion, weights })) high = gamma
    else low = gamma
  }
  return high
}

/** Refuses a γ that has no solution, and names the smallest that has one. `where` ends that sentence. */
export function solveGame(model: Matrix, criterion: Criterion, where: string): GameSolution {
  const solution = tryGame(model, criterion)
  if (solution) return solution
  const last = model.columns - 1
  const gamma = Number(Math.sqrt(-criterion.weights.get(last, last)).toPrecision(12))
  // Rounded up, so that the figure given does have a solution.
  const smallest = Math.ceil(1e5 * smallestAttenuation(model, criterion)) / 1e5
  throw new UserError(
    `The game has no solution for γ = ${gamma} ${where}. The smallest γ that has one is ${smallest}.`,
  )
}
