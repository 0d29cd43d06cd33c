import type { Site } from '#shared/site'
import type { TuningProblem } from '../../../engine/learning/tuning/problem'
import { ruleBookProblem } from '../../../engine/learning/tuning/rule-book'
import { plantFrom } from '../../../engine/plants/registry'

/** Completing its cases takes too long for the main thread. */
export default function openRuleBook(site: Site): TuningProblem {
  return ruleBookProblem(plantFrom(site))
}
