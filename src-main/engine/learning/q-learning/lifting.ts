/** From a linear plant under fast PI loops to the slow tracking system of eq. 15. */
import { Matrix } from 'ml-matrix'
import { withHeldInputs, zeroOrderHold } from '../../numerics/exponential'
import { block, blocks } from '../../numerics/matrices'

/** In deviations from an equilibrium, and in minutes. */
export interface DualRatePlant {
  /** dx/dt = G x + N u + D χ, and y = C x (eq. 7). */
  G: Matrix
  N: Matrix
  D: Matrix
  C: Matrix
  /** u = Kp e + Ki E, with e = w − y and E its sum (eqs. 2 and 3). */
  Kp: Matrix
  Ki: Matrix
  /** r(k+1) = M y(k) + S u(k) (eq. 8). */
  M: Matrix
  S: Matrix
  /** T₀. */
  loopMinutes: number
}

/** Φ = [G̃ Ñ H̃], so that X(k+1) = Φ [X; w; χ] with X = [x; E; r; r*]. χ is held over the period. */
export function lift({ G, N, D, C, Kp, Ki, M, S, loopMinutes }: DualRatePlant, minutes: number): Matrix {
  const [states, loops] = [G.rows, C.rows]
  const size = states + loops + 2
  // Each signal is a matrix that picks it out of z = [X; w; χ].
  const z = Matrix.eye(size + loops + D.columns)
  const x = block(z, [0, states])
  const sums = block(z, [states, states + loops])
  const [index, target] = [z.getRowVector(size - 2), z.getRowVector(size - 1)]
  const w = block(z, [size, size + loops])
  const chi = block(z, [size + loops, z.rows])

  const y = C.mmul(x)
  const error = Matrix.sub(w, y)
  const u = Kp.mmul(error).add(Ki.mmul(sums))
  const nextX = zeroOrderHold(blocks([[G, N, D]]), loopMinutes).mmul(blocks([[x], [u], [chi]]))
  // Eq. 11 is one step of the loops, and eq. 14 is N₀ of them.
  const fast = blocks([[nextX], [Matrix.add(sums, error)], [index], [target]])
  const slow = withHeldInputs(fast, 1).mpow(minutes / loopMinutes)
  return block(slow, [0, size]).setRow(size - 2, M.mmul(y).add(S.mmul(u)))
}

/** Eq. 17's diag(Q̃, R, −γ² I) for a lifted system, with R a multiple of I. */
export function trackingWeights(
  model: Matrix,
  setpoints: number,
  { Q, R, gamma }: Record<'Q' | 'R' | 'gamma', number>,
): Matrix {
  const states = model.rows
  const diagonal = Array.from({ length: model.columns }, (_, i) =>
    i < states ? 0 : i < states + setpoints ? R : -(gamma ** 2),
  )
  return Matrix.diag(diagonal).setSubMatrix(
    [
      [Q, -Q],
      [-Q, Q],
    ],
    states - 2,
    states - 2,
  )
}
