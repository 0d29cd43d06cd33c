/** The game that the paper plays on its two cells, and its exact solution. */
import type { Matrix } from 'ml-matrix'
import type { Criterion } from '../../engine/learning/q-learning/game'
import { lift, trackingWeights } from '../../engine/learning/q-learning/lifting'
import { solveGame, type GameSolution } from '../../engine/learning/q-learning/riccati'
import { linearCells } from '../../engine/models/paper-cells/linear'
import type { Random } from '../../engine/numerics/random'

/** From section VI. */
export const PAPER = {
  Q: 800,
  R: 50,
  discount: 0.9,
  gamma: 5,
  target: 10,
  minutes: 30,
  periods: [10, 30, 120],
}

export interface PaperGame {
  minutes: number
  gamma: number
  model: Matrix
  criterion: Criterion
  exact: GameSolution
}

export function paperGame(minutes: number, gamma = PAPER.gamma): PaperGame {
  const cells = linearCells()
  const model = lift(cells, minutes)
  const setpoints = cells.C.rows
  const criterion = {
    weights: trackingWeights(model, setpoints, { ...PAPER, gamma }),
    discount: PAPER.discount,
    setpoints,
  }
  return {
    minutes,
    gamma,
    model,
    criterion,
    exact: solveGame(model, criterion, `at a period of ${minutes} min`),
  }
}

/** The paper's disturbance, 0.05 exp(−0.001 t) cos(100 ν t), with ν drawn afresh from 0 to 1. */
export function decayingCosine(minutes: number, random: Random): number {
  return 0.05 * Math.exp(-0.001 * minutes) * Math.cos(100 * random.uniform() * minutes)
}
