import { Matrix, solve } from 'ml-matrix'
import { block, blocks } from './matrices'

/** Exact to working precision for a norm up to ½. */
const PADE_ORDER = 7

/** e^A, by scaling and squaring a Padé approximant. */
export function exponential(a: Matrix): Matrix {
  const squarings = Math.max(Math.ceil(Math.log2(2 * a.norm())), 0)
  const small = Matrix.div(a, 2 ** squarings)
  const [numerator, denominator] = [Matrix.eye(a.rows), Matrix.eye(a.rows)]
  let term = Matrix.eye(a.rows)
  for (let k = 1; k <= PADE_ORDER; k++) {
    term = term.mmul(small).mul((PADE_ORDER - k + 1) / (k * (2 * PADE_ORDER - k + 1)))
    numerator.add(term)
    denominator.add(Matrix.mul(term, (-1) ** k))
  }
  return solve(denominator, numerator).mpow(2 ** squarings)
}

/** [A B] with its inputs held, as a square matrix that acts on the state and inputs together. */
export function withHeldInputs(system: Matrix, diagonal: 0 | 1): Matrix {
  const inputs = system.columns - system.rows
  return blocks([[system], [blocks([[Matrix.zeros(inputs, system.rows), Matrix.eye(inputs).mul(diagonal)]])]])
}

/** From dx/dt = [A B] [x; u] to x(t + period) = [Â B̂] [x; u], with u held. */
export function zeroOrderHold(system: Matrix, period: number): Matrix {
  return block(exponential(withHeldInputs(system, 0).mul(period)), [0, system.rows])
}
