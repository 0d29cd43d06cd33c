/** Turns measured runs into a comparison: means, paired differences and findings. */
import { meanBy } from 'es-toolkit'
import type { Comparison, Contender, Performance } from '#shared/comparison'
import { findById } from '#shared/errors'
import { supervisorSeconds } from '#shared/plant'
import type { PolicyRole } from '#shared/policy'
import { EARNED } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import { labelOf } from '#shared/tag'
import type { MeasuredRun } from '../../engine/episodes/measure'
import { pairedDifference } from '../../engine/numerics/estimate'
import { plantOf } from '../../engine/plants/registry'
import { findingsOf } from './findings'
import { paybackFindings } from './payback'

const TOO_BRIEF =
  'These runs are so short that the first moves decide them. The differences say little about a whole shift.'

/** Beyond this, a share says only that the yardstick had next to nothing to gain. */
const WIDEST_SHARE = 20

export interface Contestant extends Contender {
  /** One for each seed. */
  runs: MeasuredRun[]
}

function meanPerformance(runs: readonly MeasuredRun[]): Performance {
  const mean = (key: keyof Performance): number => meanBy(runs, ({ performance }) => performance[key] ?? NaN)
  const { trackingError, episodeScore } = runs[0].performance
  return {
    meanProfit: mean('meanProfit'),
    trackingError: trackingError === null ? null : mean('trackingError'),
    offSpecification: mean('offSpecification'),
    movement: mean('movement'),
    episodeScore: episodeScore === null ? null : mean('episodeScore'),
  }
}

export function summarise(
  scenario: Scenario,
  seeds: number[],
  traced: readonly string[],
  contestants: readonly Contestant[],
): Comparison {
  const results = contestants.map(({ runs, ...contestant }) => ({
    ...contestant,
    ...meanPerformance(runs),
    profits: runs.map(({ performance }) => performance.meanProfit),
    traces: runs[0].traces,
  }))
  const profitOf = (role: PolicyRole): number =>
    results.find((result) => result.role === role)?.meanProfit ?? NaN
  const available = profitOf('yardstick') - profitOf('baseline')
  const shareOf = ({ meanProfit, credits = [] }: (typeof results)[number]): number | null => {
    const share = (meanProfit - profitOf('baseline')) / available
    const isByPeople = credits.some(({ by }) => by !== 'controller')
    return available > 0 && Math.abs(share) <= WIDEST_SHARE && !isByPeople ? share : null
  }
  const controllers = results.map((result, i) => ({
    ...result,
    difference: i === 0 ? null : pairedDifference(result.profits, results[0].profits),
    share: shareOf(result),
  }))
  const channels = traced.map((id) => {
    const tag = findById(plantOf(scenario).tags, id, 'tag')
    return { id, label: labelOf(tag), unit: tag.unit }
  })
  const isBrief = 3600 * scenario.hours < 4 * supervisorSeconds(plantOf(scenario), scenario)
  return {
    scenario: { id: scenario.id, title: scenario.title, plant: scenario.plant },
    hours: scenario.hours,
    seeds,
    channels: [...channels, { id: EARNED, label: 'Earned', unit: '$' }],
    controllers,
    pairs: results.flatMap((first, i) =>
      results.slice(0, i).map((second) => ({
        first: first.label,
        second: second.label,
        ...pairedDifference(first.profits, second.profits),
      })),
    ),
    findings: [
      ...findingsOf(controllers),
      ...paybackFindings(controllers, seeds[0]),
      ...(isBrief ? [TOO_BRIEF] : []),
    ],
  }
}
