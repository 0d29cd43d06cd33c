/** Runs contestants on the same disturbances, spread over the workers. */
import { range, uniq } from 'es-toolkit'
import type { Comparison } from '#shared/comparison'
import { controllerLook } from '#shared/controllers'
import type { PlantDescription } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import { otherPlantOf } from '../../engine/control/policies'
import { plantOf } from '../../engine/plants/registry'
import type { SimulationSpec } from '../../engine/simulation/simulation'
import type { Job } from '../job'
import type { Services } from '../services'
import { summarise, type Contestant } from './summary'

export type Entry = Omit<SimulationSpec, 'seed' | 'scenario'> & { name: string }

export function tracedTags({ display, tags, objective: { tracking } }: PlantDescription): string[] {
  const setpoints = tags.filter(({ role }) => role === 'setpoint').map(({ id }) => id)
  return [
    ...new Set([...(tracking ? [tracking.tag] : []), ...display.headline, ...display.trends, ...setpoints]),
  ]
}

/** Progress is the share done. */
export async function runEntries(
  services: Services,
  scenario: Scenario,
  entries: readonly Entry[],
  seeds: readonly number[],
  job: Job<number>,
): Promise<Contestant[]> {
  const plant = plantOf(scenario)
  const specs = entries.map(({ controller, mode }) => ({ scenario, controller, mode }))
  const runs = specs.flatMap((_, spec) =>
    seeds.map((seed, i) => ({ spec, seed, traced: i === 0 ? tracedTags(plant) : [] })),
  )
  const lanes = Math.min(services.workers.count, runs.length)
  let finished = 0
  const progress = (): void => job.progress(++finished / runs.length)
  const batches = await Promise.all(
    range(lanes).map((lane) => {
      const batch = { specs, runs: runs.filter((_, i) => i % lanes === lane) }
      return services.workers.run('measure-runs', batch, { signal: job.signal, progress })
    }),
  )
  job.signal.throwIfAborted()
  const measured = runs.map((_, i) => batches[i % lanes][Math.floor(i / lanes)])
  return entries.map(({ name, controller }, i) => ({
    name,
    label: name === controller.name ? controllerLook(name).label : controller.name,
    method: controller.method,
    role: controller.role,
    tunedOn: otherPlantOf(controller, plant),
    unproven: controller.unproven ?? false,
    runs: measured.slice(i * seeds.length, (i + 1) * seeds.length),
  }))
}

export async function holdContest(
  services: Services,
  scenario: Scenario,
  entries: readonly Entry[],
  given: readonly number[],
  job: Job<number>,
): Promise<Comparison> {
  // A repeated seed would narrow the intervals with no new evidence.
  const seeds = uniq(given)
  return summarise(
    scenario,
    seeds,
    tracedTags(plantOf(scenario)),
    await runEntries(services, scenario, entries, seeds, job),
  )
}
