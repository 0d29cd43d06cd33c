import type { Matrix } from 'ml-matrix'
import { congruence } from './matrices'

const MOST_DOUBLINGS = 40

/** Solves H = C + Aᵀ H A by summing its series, twice as many terms at each step. Null if A is unstable. */
export function solveLyapunov(a: Matrix, c: Matrix): Matrix | null {
  const sum = c.clone()
  let power = a
  for (let i = 0; i < MOST_DOUBLINGS && Number.isFinite(power.norm()); i++) {
    if (power.norm() < Number.EPSILON) return sum
    sum.add(congruence(sum, power))
    power = power.mmul(power)
  }
  return null
}
