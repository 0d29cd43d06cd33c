import type { LearningResult } from '#shared/learning'
import type { Policy } from '#shared/policy'
import { entriesFor, holdContest } from '../comparison/contest'
import type { Job } from '../job'
import type { Services } from '../services'
import { builtInPolicies } from '../../engine/control/built-in'
import { atFairLength, isEpisodic } from '../../engine/episodes/objective'
import { unseenSeeds } from '../../engine/episodes/seeds'
import type { Plant } from '../../engine/plants/plant'
import { bundledScenarioOn } from '../../engine/plants/scenario-on'

/** Episodes are short and differ in their start; other runs differ in their disturbances. */
const EPISODES = 500
const RUNS = 20

/** Sets a policy against its plant's baselines, and scores it in the way that suits the plant. */
export async function checkOnUnseenSeeds(
  services: Services,
  plant: Plant,
  policy: Policy,
  tracks: boolean,
  job: Job<number>,
): Promise<Pick<LearningResult, 'check' | 'score' | 'scoreLabel'>> {
  const scenario = atFairLength(bundledScenarioOn(plant))
  const count = isEpisodic(plant.objective) ? EPISODES : RUNS
  const baselines = builtInPolicies(plant)
    .filter(({ role }) => role !== 'manual' && role !== 'learned')
    .map(({ name }) => name)
  const entries = [
    ...entriesFor(services, scenario, baselines),
    { name: 'learned', controller: policy, mode: 'learned' as const },
  ]
  const check = await holdContest(services, scenario, entries, unseenSeeds(count), job)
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
