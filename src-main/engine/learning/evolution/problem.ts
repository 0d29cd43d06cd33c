/** What evolution is set to do on a plant, as plain data that can cross to a worker. */
import { chunk } from 'es-toolkit'
import { findById } from '#shared/errors'
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import { tagsOf } from '../../control/laws/network'
import { neuronLength, type Layout } from '../../control/network'
import { manualPolicy } from '../../control/policies'
import { Random } from '../../numerics/random'
import { EVOLUTION_METHODS } from './methods'
import type { Genome } from './optimiser'
import { Search, type Evaluate, type SearchSettings } from './search'

export interface Problem {
  /** One episode. */
  scenario: Scenario
  layout: Layout
  neurons: number
}

export interface Attempt extends SearchSettings {
  method: string
  seed: number
}

export function genomeLength({ layout, neurons }: Problem): number {
  return neurons * neuronLength(layout)
}

export function startSearch({ layout, neurons }: Problem, attempt: Attempt, evaluate: Evaluate): Search {
  const optimiser = findById(EVOLUTION_METHODS, attempt.method, 'method').create(
    { neurons, neuronLength: neuronLength(layout) },
    Random.stream(attempt.seed, 'evolution'),
  )
  return new Search(optimiser, evaluate, attempt, Random.stream(attempt.seed, 'training starts'))
}

/** A nameless policy that runs this network. */
export function networkPolicy({ scenario, layout }: Problem, genome: Genome): Policy {
  const weights = Array.from(genome, (weight) => Number(weight.toFixed(6)))
  const law = { kind: 'network', ...layout, neurons: chunk(weights, neuronLength(layout)) }
  return { ...manualPolicy(scenario.plant), tags: tagsOf(layout), law }
}
