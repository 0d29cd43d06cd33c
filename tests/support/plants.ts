import { lackOfSettings } from '#main/engine/learning/settings'
import { bundledScenarios, bundledSites } from '#main/engine/plants/bundled'
import { plantOf } from '#main/engine/plants/registry'
import { bundledScenarioOn } from '#main/engine/plants/scenario-on'

export const PLANT_IDS = bundledSites().map(({ id }) => id)

export function getPlant(plant, settings = {}) {
  return plantOf({ plant, settings })
}

/** The plants whose model has this file of a learner's settings. */
export function plantsWith(file) {
  return PLANT_IDS.filter((id) => !lackOfSettings(getPlant(id), file))
}

/** A plant may take it from another of its model. */
export function trainingScenario(id) {
  return bundledScenarioOn(getPlant(id))
}

export function bundledScenario(id) {
  return bundledScenarios().find((scenario) => scenario.id === id)
}
