import type { Problem } from '../../../engine/learning/evolution/problem'
import { Rollouts } from '../../../engine/learning/evolution/rollouts'
import { TrialBoard, type BoardMemory } from './trial-board'

/** Lends a thread to a search that another thread leads. */
export default function runTrials({
  problem,
  board,
}: {
  problem: Problem
  board: BoardMemory
}): Promise<void> {
  const rollouts = new Rollouts(problem)
  return new TrialBoard(board).help((trial) => rollouts.run(trial))
}
