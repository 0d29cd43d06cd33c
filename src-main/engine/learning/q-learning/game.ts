/**
 * The discounted zero-sum game of Li et al. (2017), whose equation numbers these files cite.
 * z = [X; w; χ] holds the state, the set-points and the disturbances; the moves are [w; χ] = −K X.
 */
import { CholeskyDecomposition, LuDecomposition, Matrix } from 'ml-matrix'
import { block, blocks, congruence } from '../../numerics/matrices'
import { solveLyapunov } from '../../numerics/lyapunov'

export interface Criterion {
  /** Π, for a cost of zᵀ Π z a period. */
  weights: Matrix
  /** β. */
  discount: number
  /** How many of the moves are set-points. The rest are disturbances. */
  setpoints: number
}

/** One round of policy iteration: the norms of what changed, for convergence plots. */
export interface Iteration {
  kernel: number
  setpointGain: number
  disturbanceGain: number
}

export interface Solution {
  /** K: the rows of K₁, then those of K₂. */
  gain: Matrix
  /** H, for Q = zᵀ H z. */
  kernel: Matrix
  iterations: Iteration[]
}

/** Policy evaluation: H for a gain, or null if it has none. */
export type Evaluate = (gain: Matrix) => Matrix | null

const MOST_ITERATIONS = 30
/** Newton's method doubles the digits each round, so a step this small leaves no error to speak of. */
const TOLERANCE = 1e-7

/** M of eq. 24, which takes X to z. */
export function policyMap(gain: Matrix): Matrix {
  return blocks([[Matrix.eye(gain.columns)], [Matrix.mul(gain, -1)]])
}

/** Eq. 30: H = Π + β (M Φ)ᵀ H (M Φ), for a system X(k+1) = Φ z(k). */
export function evaluateOnModel(
  model: Matrix,
  { weights, discount }: Criterion,
  gain: Matrix,
): Matrix | null {
  const map = policyMap(gain)
  const value = solveLyapunov(model.mmul(map).mul(Math.sqrt(discount)), congruence(weights, map))
  return value && congruence(value, model).mul(discount).add(weights)
}

/** Eqs. 28 and 29, which are this one solve written out by blocks. */
export function greedyGain(kernel: Matrix, states: number): Matrix | null {
  const moves = [states, kernel.rows]
  const factors = new LuDecomposition(block(kernel, moves, moves))
  return factors.isSingular() ? null : factors.solve(block(kernel, moves, [0, states]))
}

/** Whether the set-points minimise Q and the disturbances maximise it, by at least `margin` for the former. */
export function isSaddle({ kernel, gain }: Estimate, setpoints: number, margin = 0): boolean {
  const w = [gain.columns, gain.columns + setpoints]
  const chi = [w[1], kernel.rows]
  return (
    isPositiveDefinite(block(kernel, w, w).sub(Matrix.eye(setpoints, setpoints, margin))) &&
    (chi[0] === chi[1] || isPositiveDefinite(block(kernel, chi, chi).neg()))
  )
}

export function isPositiveDefinite(form: Matrix): boolean {
  return new CholeskyDecomposition(Matrix.add(form, form.transpose())).isPositiveDefinite()
}

type Estimate = Pick<Solution, 'kernel' | 'gain'>

export function changeBetween(before: Estimate, after: Estimate, setpoints: number): Iteration {
  const step = Matrix.sub(after.gain, before.gain)
  return {
    kernel: Matrix.sub(after.kernel, before.kernel).norm(),
    setpointGain: block(step, [0, setpoints]).norm(),
    disturbanceGain: setpoints < step.rows ? block(step, [setpoints, step.rows]).norm() : 0,
  }
}

/** Evaluates and improves until the gain settles, or for `most` rounds. Null if a round fails. */
export function iteratePolicy(
  evaluate: Evaluate,
  first: Matrix,
  setpoints: number,
  most = MOST_ITERATIONS,
): Solution | null {
  const size = first.columns + first.rows
  const solution: Solution = { gain: first, kernel: Matrix.zeros(size, size), iterations: [] }
  while (solution.iterations.length < most) {
    const kernel = evaluate(solution.gain)
    const gain = kernel && greedyGain(kernel, first.columns)
    if (!kernel || !gain || !Number.isFinite(gain.norm())) return null
    const next = { gain, kernel }
    const settled = Matrix.sub(gain, solution.gain).norm() <= TOLERANCE * gain.norm()
    solution.iterations.push(changeBetween(solution, next, setpoints))
    Object.assign(solution, next)
    if (settled) break
  }
  return solution
}
