/** Finds scenarios: the bundled ones, those saved from the editor, and files. */
import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { isEqual } from 'es-toolkit'
import { findById, parseWith } from '#shared/errors'
import type { SaveOptions, SaveOutcome } from '#shared/ipc/catalogue'
import { hoursSchema, scenarioSchema, type Scenario } from '#shared/scenario'
import { checkScenario, inField } from '../engine/simulation/validation'
import { readJsonFile } from '../exchange/json-file'
import type { Services } from './services'

const files = import.meta.glob('../../resources/scenarios/**/*.json', { eager: true, import: 'default' })
let bundled: Scenario[] | undefined

export function bundledScenarios(): Scenario[] {
  return (bundled ??= Object.entries(files).map(([path, data]) => parseWith(scenarioSchema, data, path)))
}

export function bundledScenario(id: string): Scenario {
  return findById(bundledScenarios(), id, 'scenario')
}

export function savedScenarios(services: Services): Scenario[] {
  return services.store
    .documents<Scenario>('scenario')
    .list()
    .map(({ body }) => body)
}

export function listScenarios(services: Services): Scenario[] {
  return [...bundledScenarios(), ...savedScenarios(services)]
}

/** Validates a scenario from outside. `origin` begins any message. */
export function parseScenario(data: unknown, origin: string): Scenario {
  const scenario = parseWith(scenarioSchema, data, origin)
  inField(origin, () => checkScenario(scenario))
  return scenario
}

export function readScenarioFile(file: string): Scenario {
  const scenario = parseScenario(readJsonFile(file), file)
  const { controller = '' } = scenario
  return /\.json$/i.test(controller)
    ? { ...scenario, controller: resolve(dirname(file), controller) }
    : scenario
}

/** By id or file, with its length overridden if `hours` is given. */
export function resolveScenario(services: Services, name: string, hours?: number): Scenario {
  const scenario =
    bundledScenarios().find(({ id }) => id === name) ??
    services.store.documents<Scenario>('scenario').get(name) ??
    (looksLikeFile(name) ? readScenarioFile(name) : findById(listScenarios(services), name, 'scenario'))
  return hours === undefined ? scenario : { ...scenario, hours: parseWith(hoursSchema, hours, 'Hours') }
}

export function looksLikeFile(name: string): boolean {
  return /[\\/]|\.json$/i.test(name) || existsSync(name)
}

/** The longest stem that leaves room in an id for a copy's number. */
const STEM_LENGTH = 58

function freeId(taken: ReadonlySet<string>, wanted: string): string {
  let id = wanted
  for (let copy = 2; taken.has(id); copy++) id = `${wanted.slice(0, STEM_LENGTH)}-${copy}`
  return id
}

/** Adds a scenario to the start screen. It takes the place of another only when that is what was asked. */
export function saveScenario(
  services: Services,
  scenario: Scenario,
  { ifTaken, basedOn }: SaveOptions,
): SaveOutcome {
  const { store } = services
  const save = (saved: Scenario): SaveOutcome => {
    store.documents<Scenario>('scenario').save(saved.id, saved)
    return { saved }
  }
  return store.db
    .transaction(() => {
      const all = listScenarios(services)
      const holder = all.find(({ id }) => id === scenario.id)
      if (!holder) return save(scenario)
      if (ifTaken === 'number')
        return save({ ...scenario, id: freeId(new Set(all.map(({ id }) => id)), scenario.id) })
      const bundled = bundledScenarios().includes(holder)
      const losesNothing = isEqual(holder, basedOn) || isEqual(holder, scenario)
      return !bundled && (ifTaken === 'replace' || losesNothing)
        ? save(scenario)
        : { takenBy: { title: holder.title, bundled } }
    })
    .immediate()
}

export function deleteScenario(services: Services, id: string): void {
  services.store.documents('scenario').delete(id)
}
