import { findById, UserError } from '#shared/errors'
import type { Scenario } from '#shared/scenario'
import type { Plant, PlantDefinition } from './plant'

const definitions = Object.values(
  import.meta.glob<PlantDefinition[]>('./*/index.ts', { eager: true, import: 'default' }),
).flat()

export const PLANT_IDS: readonly string[] = definitions.map(({ id }) => id)

const built = new Map<string, Plant>()

/** Plants hold no state, so each is built once and shared. */
export function getPlant(id: string, settings: Record<string, number> = {}): Plant {
  const key = id + JSON.stringify(settings)
  let plant = built.get(key)
  if (!plant) {
    const definition = findById(definitions, id, 'plant')
    plant = definition.create(completeSettings(definition, settings))
    built.set(key, plant)
  }
  return plant
}

export function plantOf(scenario: Pick<Scenario, 'plant' | 'settings'>): Plant {
  return getPlant(scenario.plant, scenario.settings)
}

function completeSettings(
  definition: PlantDefinition,
  given: Record<string, number>,
): Record<string, number> {
  const known = definition.settings ?? []
  for (const [id, value] of Object.entries(given)) {
    if (known.length === 0) throw new UserError(`${definition.id} has no settings.`)
    const [low, high] = findById(known, id, 'setting').range
    if (!Number.isInteger(value) || value < low || value > high) {
      throw new UserError(`The setting "${id}" takes a whole number from ${low} to ${high}.`)
    }
  }
  return { ...Object.fromEntries(known.map(({ id, usual }) => [id, usual])), ...given }
}
