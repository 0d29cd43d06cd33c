/** The controllers that are drafted by a person, and have their numbers tuned on the simulator. */
import { CONTROLLERS } from '#shared/controllers'
import { formatNumber } from '#shared/format'
import { lackOfSettings } from '../../../engine/learning/settings'
import { countGuesses } from '../../../engine/learning/tuning/guesses'
import {
  fixedProblem,
  planTuning,
  usualTuningBudget,
  type TuningProblem,
} from '../../../engine/learning/tuning/problem'
import { RULE_BOOK_FILE } from '../../../engine/learning/tuning/rule-book'
import type { Plant } from '../../../engine/plants/plant'
import type { Services } from '../../services'
import type { LearningMethod } from '../method'
import { runSearch } from '../search/run-search'

function tuningMethod(
  id: string,
  description: string,
  problemFor: (services: Services, plant: Plant) => TuningProblem | Promise<TuningProblem>,
): LearningMethod {
  return {
    id,
    offer: (plant) => ({
      id,
      label: CONTROLLERS[id].label,
      description,
      usualEvaluations: usualTuningBudget(plant),
      choices: [],
    }),
    async learn(services, plant, { seed, evaluations = usualTuningBudget(plant) }, job) {
      const problem = await problemFor(services, plant)
      const { scenario, draft } = problem
      const describe = (spent: number): string =>
        `${countGuesses(draft)} numbers tuned on ${formatNumber(spent)} simulated runs of ${scenario.id}, each of ${scenario.hours} h.`
      return runSearch(
        services,
        problem,
        { method: id, seed, ...planTuning(problem, evaluations) },
        describe,
        job,
      )
    },
  }
}

export const TUNING: LearningMethod[] = [
  tuningMethod('fixed', 'Searches the simulator for the best constant set-points.', (_services, plant) =>
    fixedProblem(plant),
  ),
  {
    ...tuningMethod(
      'intelligent',
      "Tunes the numbers in the plant's book of cases and rules, on the simulator.",
      ({ workers }, plant) => workers.run('open-rule-book', plant.site),
    ),
    lack: (plant) => lackOfSettings(plant, RULE_BOOK_FILE),
  },
]
