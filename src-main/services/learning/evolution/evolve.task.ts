import type { LearningCurve, LearningProgress } from '#shared/learning'
import type { Genome } from '../../../engine/learning/evolution/optimiser'
import { startSearch, type Attempt, type Problem } from '../../../engine/learning/evolution/problem'
import { Rollouts } from '../../../engine/learning/evolution/rollouts'
import type { TaskContext } from '../../workers'
import { Curves, episodeOf } from './curves'
import { TrialBoard, type BoardMemory } from './trial-board'

const REPORT_MILLISECONDS = 200
/** Episodes in which a cancelled search re-scores its finalists. */
const HURRIED_FINAL = 200

/** Leads a search. Cancelled, it still returns the best network so far. */
export default function evolve(
  { problem, attempt, board: memory }: { problem: Problem; attempt: Attempt; board: BoardMemory },
  context: TaskContext<LearningProgress>,
): { genome: Genome; spent: number; curves: LearningCurve[] } {
  const board = new TrialBoard(memory)
  const rollouts = new Rollouts(problem)
  const search = startSearch(problem, attempt, (trials) =>
    board.evaluate(trials, (trial) => rollouts.run(trial)),
  )
  const curves = new Curves(problem, rollouts)
  let reportedAt = -Infinity
  const report = (stage: string, genome: Genome): void => {
    const done = search.spent / attempt.budget
    context.progress({ stage, done, curves: curves.all, episode: episodeOf(problem, genome) })
    reportedAt = performance.now()
  }

  do {
    curves.add(search.advance())
    if (performance.now() - reportedAt > REPORT_MILLISECONDS) report('Evolving', search.leader)
  } while (search.isSearching && !context.isCancelled())
  report('Re-scoring the finalists', search.leader)
  const genome = search.finish(context.isCancelled() ? HURRIED_FINAL : Infinity)
  report('Evolved', genome)
  return { genome, spent: search.spent, curves: curves.all }
}
