import { chunk, meanBy, range, uniqBy } from 'es-toolkit'
import { neuronLength } from '../../../../engine/control/network'
import type { Genome } from '../../../../engine/learning/evolution/optimiser'
import { startSearch, type Attempt, type Problem } from '../../../../engine/learning/evolution/problem'
import { Rollouts } from '../../../../engine/learning/evolution/rollouts'
import type { Search } from '../../../../engine/learning/evolution/search'
import { Symbiotic } from '../../../../engine/learning/evolution/symbiotic'
import { plantOf } from '../../../../engine/plants/registry'
import type { TaskContext } from '../../../workers'
import { FIRST_UNSEEN_SEED } from '../../method'
import { checkpointsOf, CURVE_STARTS, shortBudget, UNSEEN_STARTS, type StudyRun } from './plan'

/** One run of one method, on one thread. Its scores on unseen starts are outside the budget, and never steer it. */
export default function studyRun(
  { problem, attempt }: { problem: Problem; attempt: Attempt },
  context: TaskContext,
): StudyRun | null {
  const rollouts = new Rollouts(problem)
  const start = (budget: number): Search =>
    startSearch(problem, { ...attempt, budget }, (trials) => trials.map((trial) => rollouts.run(trial)))
  const score = (genome: Genome, starts: number): number =>
    meanBy(range(starts), (i) => rollouts.run({ genome, seed: FIRST_UNSEEN_SEED + i })) /
    (plantOf(problem.scenario).bestSteadyProfit ?? 1)
  const advance = (search: Search, until: number): Search => {
    while (search.isSearching && search.spent < until && !context.isCancelled()) search.advance()
    return search
  }

  const [search, short] = [start(attempt.budget), start(shortBudget(attempt.budget))]
  search.advance()
  const curve = checkpointsOf(attempt.budget).map((spent) =>
    score(advance(search, spent).leader, CURVE_STARTS),
  )
  advance(short, Infinity)
  if (context.isCancelled()) return null
  const genome = search.finish()
  return {
    genome,
    curve,
    score: score(genome, UNSEEN_STARTS),
    shortScore: score(short.finish(), UNSEEN_STARTS),
    eliteNeurons: eliteNeuronsOf(search, neuronLength(problem.layout)),
  }
}

function eliteNeuronsOf({ optimiser }: Search, length: number): StudyRun['eliteNeurons'] {
  if (!(optimiser instanceof Symbiotic)) return []
  const neurons = optimiser.elite.flatMap((genome) =>
    chunk([...genome], length).map((weights, subpopulation) => ({ subpopulation, weights })),
  )
  return uniqBy(neurons, ({ weights }) => weights.join())
}
