/** The cells linearised at their equilibrium: x holds each cell's masses, u its level and feed, y its grades. */
import { Matrix } from 'ml-matrix'
import type { DualRatePlant } from '../../learning/q-learning/lifting'
import { blockDiagonal } from '../../numerics/matrices'
import { TICK_SECONDS } from './dynamics'
import { CELLS, gradesOf, outflowRates, steadyMasses } from './equations'
import { GRADE_LOOPS } from './operation'

/** The derivatives of eqs. 43 and 44. χ scales the mineral in the feed by 1 + χ. */
function lineariseCell(cell: (typeof CELLS)[number]): Record<'G' | 'N' | 'D' | 'C', Matrix> {
  const { level, feed, concentration } = cell.nominal
  const masses = steadyMasses(cell, cell.nominal)
  const grades = gradesOf(cell, masses)
  const { tail, lip } = outflowRates(cell, level)
  const [G, N, C] = [Matrix.zeros(4, 4), Matrix.zeros(4, 2), Matrix.zeros(2, 4)]
  for (const pulp of [0, 1]) {
    const froth = pulp + 2
    G.set(pulp, pulp, -cell.flotation[pulp] - tail).set(pulp, froth, cell.drainage[pulp])
    G.set(froth, pulp, cell.flotation[pulp]).set(froth, froth, -cell.drainage[pulp] - lip)
    N.setRow(pulp, [(tail * masses[pulp]) / level, concentration[pulp]])
    N.set(froth, 0, (-lip * masses[froth]) / (cell.height - level))
    const copper = cell.copper * cell.chalcopyrite[pulp]
    C.set(0, froth, (copper - grades.concentrate) / (masses[2] + masses[3]))
    C.set(1, pulp, (copper - grades.tail) / (masses[0] + masses[1]))
  }
  return { G, N, C, D: Matrix.columnVector([feed * concentration[0], 0, 0, 0]) }
}

export function linearCells(): DualRatePlant {
  const cells = CELLS.map(lineariseCell)
  const [G, N, D, C] = (['G', 'N', 'D', 'C'] as const).map((part) =>
    blockDiagonal(cells.map((cell) => cell[part])),
  )
  const loopMinutes = TICK_SECONDS / 60
  const { concentrate, tail } = GRADE_LOOPS
  const paired = (toLevel: number, toFeed: number): Matrix =>
    blockDiagonal(
      CELLS.map(
        () =>
          new Matrix([
            [0, toLevel],
            [toFeed, 0],
          ]),
      ),
    )
  return {
    G,
    N,
    D,
    C,
    Kp: paired(tail.gain, concentrate.gain),
    Ki: paired(tail.gain / tail.resetMinutes, concentrate.gain / concentrate.resetMinutes).mul(loopMinutes),
    M: Matrix.rowVector(CELLS.flatMap(({ price }) => [price.concentrate, price.tail])),
    S: Matrix.rowVector(CELLS.flatMap(({ price }) => [price.level, price.feed])),
    loopMinutes,
  }
}
