/** Plants that explain a record about as well as the fitted one. They cover its noise, and not a wrong structure. */
import { sumBy } from 'es-toolkit'
import { findById, UserError } from '#shared/errors'
import { clamp } from '../numerics/clamp'
import { Random } from '../numerics/random'
import type { Plant } from '../plants/plant'
import { plantFrom } from '../plants/registry'
import { withParameters } from './fitted-site'

const TRIES = 20

/** `widen` multiplies every standard deviation. A draw that has no steady state is drawn again. */
export function plausiblePlants(plant: Plant, count: number, seed: number, widen = 1): Plant[] {
  const { site } = plant
  const { fit } = site
  if (!fit) throw new UserError(`${plant.id} has not been fitted to a record.`)
  const random = Random.stream(seed, 'plausible plants')
  const plants: Plant[] = []
  for (let tries = 0; plants.length < count; tries++) {
    const draws = fit.parameters.map(() => widen * random.normal())
    const values = fit.parameters.map(({ id, kind, value }, i) => {
      const shift = sumBy(fit.covarianceRoot[i] ?? [], (entry, k) => entry * (draws[k] ?? 0))
      if (kind === 'bend') return value + shift
      const parameter = findById(plant.parameters, id, 'parameter')
      return clamp(parameter.value * Math.exp(shift), ...parameter.range)
    })
    try {
      plants.push(plantFrom(withParameters(site, fit, values)))
    } catch (error) {
      if (!(error instanceof UserError) || tries > TRIES * count) throw error
    }
  }
  return plants
}
