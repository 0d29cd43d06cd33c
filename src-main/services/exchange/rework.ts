/** Re-works an import: its recorded feed drives the simulator, for a trainee or for policies. */
import { upperFirst } from 'es-toolkit'
import type { Comparison } from '#shared/comparison'
import { UserError } from '#shared/errors'
import { REWORK_CAUTION, type Stretch } from '#shared/rework'
import type { RunSpec } from '#shared/run'
import type { Entry } from '../comparison/contest'
import { advisorOf, usualContestants } from '../controllers'
import { UNATTENDED, type Job } from '../job'
import type { Services } from '../services'
import type { Rework } from './rework-plan'

export function prepareRework({ workers, store }: Services, stretch: Stretch): Promise<Rework> {
  return workers.run('plan-rework', { ...stretch, dataDir: store.dataDir })
}

/** A trainee's shift, with the rival set-points in the shadow. */
export function reworkSpec(services: Services, { scenario, baseline }: Rework): RunSpec {
  return { scenario, seed: 1, controller: advisorOf(services, scenario), mode: 'manual', shadow: baseline }
}

/**
 * Sets controllers against the rival set-points, as simulated; by default, every built-in one. The
 * feed is the same on every seed, which changes only the instruments' noise.
 */
export async function compareRework(
  services: Services,
  { scenario, baseline }: Rework,
  controllers: readonly string[] | undefined,
  seeds: number[],
  job: Job<number> = UNATTENDED,
): Promise<Comparison> {
  const names = controllers ?? usualContestants(services, scenario)
  if (names.length === 0) throw new UserError('Choose at least one controller.')
  // The statistics load at first use, to keep the app's launch short.
  const { entriesFor, holdContest } = await import('../comparison/contest')
  const rival: Entry = {
    name: baseline.name,
    controller: { ...baseline, name: upperFirst(baseline.name) },
    mode: 'manual',
  }
  const comparison = await holdContest(
    services,
    scenario,
    [rival, ...entriesFor(services, scenario, names)],
    seeds,
    job,
  )
  const noise =
    comparison.seeds.length > 1
      ? ['Every seed meets the one recorded feed, so the intervals cover instrument noise alone.']
      : []
  return { ...comparison, findings: [...comparison.findings, ...noise, REWORK_CAUTION] }
}
