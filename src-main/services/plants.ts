/** The plants, as the app and the command line see them. */
import type { PlantDescription } from '#shared/plant'
import { describePlant } from '../engine/plants/plant'
import { getPlant, PLANT_IDS } from '../engine/plants/registry'

export { stepTest } from '../engine/simulation/step-test'

export function plantDescription(id: string, settings?: Record<string, number>): PlantDescription {
  return describePlant(getPlant(id, settings))
}

/** Flotation first, as the start screen lists them. */
export function listPlants(): PlantDescription[] {
  return PLANT_IDS.map((id) => plantDescription(id)).sort((a, b) => a.tickSeconds - b.tickSeconds)
}
