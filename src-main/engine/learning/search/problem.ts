/** The two kinds of search: for a network's weights, and for the open numbers in a drafted controller. */
import { findById } from '#shared/errors'
import { neuronLength } from '../../control/network'
import { Random } from '../../numerics/random'
import { EVOLUTION_METHODS } from '../evolution/methods'
import { Networks } from '../evolution/networks'
import type { NetworkProblem } from '../evolution/problem'
import { Drafts, tuningOptimiser, type TuningProblem } from '../tuning/problem'
import { Search, type Candidates, type Evaluate, type SearchSettings } from './search'

/** Plain data, which can cross to a worker. */
export type Problem = NetworkProblem | TuningProblem

export interface Attempt extends SearchSettings {
  method: string
  seed: number
}

export function candidatesOf(problem: Problem): Candidates {
  return 'draft' in problem ? new Drafts(problem) : new Networks(problem)
}

export function startSearch(problem: Problem, attempt: Attempt, evaluate: Evaluate): Search {
  const random = Random.stream(attempt.seed, 'evolution')
  const optimiser =
    'draft' in problem
      ? tuningOptimiser(problem, random)
      : findById(EVOLUTION_METHODS, attempt.method, 'method').create(
          { neurons: problem.neurons, neuronLength: neuronLength(problem.layout), start: problem.start },
          random,
        )
  return new Search(optimiser, evaluate, attempt, Random.stream(attempt.seed, 'training starts'))
}
