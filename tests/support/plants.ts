import { bundledScenarios, bundledSites } from '#main/engine/plants/bundled'
import { plantOf } from '#main/engine/plants/registry'

export const PLANT_IDS = bundledSites().map(({ id }) => id)

export function getPlant(plant, settings = {}) {
  return plantOf({ plant, settings })
}

export function bundledScenario(id) {
  return bundledScenarios().find((scenario) => scenario.id === id)
}
