/** Runs contestants on the same disturbances, spread over the workers. */
import { chunk, range, uniq } from 'es-toolkit'
import type { Comparison, Contender } from '#shared/comparison'
import { controllerLook } from '#shared/controllers'
import type { PlantDescription } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import { caveatsOf } from '../../engine/control/caveats'
import type { MeasuredRun } from '../../engine/episodes/measure'
import type { Plant } from '../../engine/plants/plant'
import { plantOf } from '../../engine/plants/registry'
import type { SimulationSpec } from '../../engine/simulation/simulation'
import { unattendedSpec } from '../controllers'
import type { Job } from '../job'
import type { Services } from '../services'
import type { Batch } from './measure-runs.task'
import { summarise, type Contestant } from './summary'

export type Entry = Omit<SimulationSpec, 'seed' | 'scenario'> & { name: string }

export function tracedTags({ display, tags, objective: { tracking } }: PlantDescription): string[] {
  const setpoints = tags.filter(({ role }) => role === 'setpoint').map(({ id }) => id)
  return [
    ...new Set([...(tracking ? [tracking.tag] : []), ...display.headline, ...display.trends, ...setpoints]),
  ]
}

export function entriesFor(services: Services, scenario: Scenario, names: readonly string[]): Entry[] {
  return names.map((name) => ({ name, ...unattendedSpec(services, scenario, name, 0) }))
}

export function contenderOf({ name, controller }: Entry, plant: Plant): Contender {
  return {
    name,
    label: name === controller.name ? controllerLook(name).label : controller.name,
    method: controller.method,
    role: controller.role,
    ...caveatsOf(controller, plant),
  }
}

/** In the order given. Progress is the share done. */
export async function measureEach(
  { workers }: Services,
  specs: Batch['specs'],
  runs: Batch['runs'],
  job: Job<number>,
): Promise<MeasuredRun[]> {
  const threads = Math.min(workers.count, runs.length)
  const batch = { specs, runs, taken: new Int32Array(new SharedArrayBuffer(4)) }
  let finished = 0
  const progress = (): void => job.progress(++finished / runs.length)
  const shares = await Promise.all(
    range(threads).map(() => workers.run('measure-runs', batch, { signal: job.signal, progress })),
  )
  job.signal.throwIfAborted()
  return shares
    .flat()
    .sort(([a], [b]) => a - b)
    .map(([, run]) => run)
}

/** Each spec's run on each seed. Only the first seed keeps trends. */
export async function measureAll(
  services: Services,
  specs: Batch['specs'],
  seeds: readonly number[],
  traced: readonly string[],
  job: Job<number>,
): Promise<MeasuredRun[][]> {
  const runs = specs.flatMap((_, spec) =>
    seeds.map((seed, i) => ({ spec, seed, traced: i === 0 ? traced : [] })),
  )
  return chunk(await measureEach(services, specs, runs, job), seeds.length)
}

export async function runEntries(
  services: Services,
  scenario: Scenario,
  entries: readonly Entry[],
  seeds: readonly number[],
  job: Job<number>,
): Promise<Contestant[]> {
  const plant = plantOf(scenario)
  const specs = entries.map(({ controller, mode }) => ({ scenario, controller, mode }))
  const measured = await measureAll(services, specs, seeds, tracedTags(plant), job)
  return entries.map((entry, i) => ({ ...contenderOf(entry, plant), runs: measured[i] }))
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
