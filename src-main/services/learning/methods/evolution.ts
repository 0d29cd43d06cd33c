import { formatNumber } from '#shared/format'
import { designFor } from '../../../engine/learning/evolution/designs'
import { EVOLUTION_METHODS } from '../../../engine/learning/evolution/methods'
import type { LearningMethod } from '../method'
import { runSearch } from '../search/run-search'

export const EVOLUTION = EVOLUTION_METHODS.map(({ id, label, description }): LearningMethod => ({
  id,
  offer: (plant) => ({ id, label, description, usualEvaluations: designFor(plant).evaluations, choices: [] }),
  async learn(services, plant, { seed, evaluations }, job) {
    const { episodes, evaluations: usual, ...problem } = designFor(plant)
    const { scenario, layout, neurons } = problem
    const shape = [layout.inputs.length, neurons, layout.outputs.length].join('-')
    const describe = (spent: number): string =>
      `A network of ${shape} units, evolved on ${formatNumber(spent)} episodes of ${scenario.id}, each of ${scenario.hours} h.`
    const attempt = { method: id, seed, episodes, budget: evaluations ?? usual, protocol: 'heats' as const }
    const learned = await runSearch(services, problem, attempt, describe, job)
    return { ...learned, policy: { ...learned.policy, method: id } }
  },
}))
