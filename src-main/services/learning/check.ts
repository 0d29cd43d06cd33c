import { range } from 'es-toolkit'
import type { LearningResult } from '#shared/learning'
import type { Policy } from '#shared/policy'
import { getPlant } from '../../engine/plants/registry'
import { entriesFor } from '../comparison/compare'
import { holdContest } from '../comparison/contest'
import { builtInPolicies } from '../controllers'
import type { Job } from '../job'
import { bundledScenario } from '../scenarios'
import type { Services } from '../services'
import { FIRST_UNSEEN_SEED } from './method'

const BASELINES = ['fixed', 'intelligent', 'true-ore']
/** Episodes are short and differ in their start; other runs differ in their disturbances. */
const EPISODES = 500
const RUNS = { count: 20, hours: 48 }

/** Sets a policy against its plant's baselines, and scores it in the way that suits the plant. */
export async function checkOnUnseenSeeds(
  services: Services,
  policy: Policy,
  tracks: boolean,
  job: Job<number>,
): Promise<Pick<LearningResult, 'check' | 'score' | 'scoreLabel'>> {
  const plant = getPlant(policy.plant)
  const training = bundledScenario(plant.trainingScenario)
  const [scenario, count] = plant.bestSteadyProfit
    ? [training, EPISODES]
    : [{ ...training, hours: RUNS.hours }, RUNS.count]
  const baselines = builtInPolicies(plant.id)
    .map(({ name }) => name)
    .filter((name) => BASELINES.includes(name))
  const entries = [
    ...entriesFor(services, scenario, baselines),
    { name: 'learned', controller: policy, mode: 'learned' as const },
  ]
  const check = await holdContest(
    services,
    scenario,
    entries,
    range(FIRST_UNSEEN_SEED, FIRST_UNSEEN_SEED + count),
    job,
  )
  const { episodeScore, trackingError, share, meanProfit } = check.controllers[entries.length - 1]
  if (episodeScore !== null)
    return {
      check,
      score: episodeScore,
      scoreLabel: `Mean episode score on ${count} unseen starts; 1 is the best steady state`,
    }
  const seeds = `${count} unseen seeds of ${scenario.hours} h`
  if (tracks && trackingError !== null)
    return { check, score: trackingError, scoreLabel: `RMS tracking error on ${seeds}; lower is better` }
  if (share !== null)
    return {
      check,
      score: share,
      scoreLabel: `Share of the yardstick's gain over fixed set-points on ${seeds}`,
    }
  return { check, score: meanProfit, scoreLabel: `Mean profit in $/h on ${seeds}` }
}
