import { range } from 'es-toolkit'
import type { LearningProgress } from '#shared/learning'
import { candidatesOf, type Attempt, type Problem } from '../../../engine/learning/search/problem'
import type { Job } from '../../job'
import type { Services } from '../../services'
import type { Learned } from '../method'
import { TrialBoard } from './trial-board'

/** Runs a search on every worker. `describe` says what was trained, given the number of episodes that it took. */
export async function runSearch(
  { workers }: Services,
  problem: Problem,
  attempt: Attempt,
  describe: (episodes: number) => string,
  job: Job<LearningProgress>,
): Promise<Learned> {
  const candidates = candidatesOf(problem)
  const board = TrialBoard.open(candidates.genomeLength)
  const shared = { problem, board: board.memory }
  // Whichever thread ends first, well or badly, releases the others.
  const close = (): void => board.close()
  const [{ genome, spent, curves }] = await Promise.all([
    workers.run('lead-search', { ...shared, attempt }, job).finally(close),
    ...range(workers.count - 1).map(() => workers.run('run-trials', shared).finally(close)),
  ])
  const data = describe(spent)
  const notes = job.signal.aborted ? [data, 'Stopped early: this is the best so far.'] : [data]
  return { policy: { ...candidates.policyOf(genome), seed: attempt.seed, data }, notes, curves }
}
