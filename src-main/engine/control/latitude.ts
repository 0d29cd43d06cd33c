/**
 * How far a controller may move each handle. A fitted plant is known only where its record went, so
 * controllers stay near that, and leave alone what never moved enough. The operator keeps the whole range.
 */
import type { Policy } from '#shared/policy'
import type { Range, Tag } from '#shared/tag'
import { clamp } from '../numerics/clamp'
import { slotOf, type Plant } from '../plants/plant'
import { tunedPlant } from '../plants/registry'

/** Null for a set-point that is to be left wherever it stands. */
export type Latitude = Range | null

export function latitudeOf({ fit }: Pick<Plant, 'fit'>, { id, range }: Tag): Latitude {
  const covered = fit?.setpoints.find(({ tag }) => tag === id)
  if (!covered) return range
  // The site's own range may have been narrowed since the fit.
  const [low, high] = covered.trusted.map((end) => clamp(end, ...range))
  return covered.learned && low < high ? [low, high] : null
}

/** For each tag that a policy writes. On a plant with no fit, it keeps to that of the plant that it was tuned on. */
export function latitudesOf(policy: Policy, plant: Plant): Latitude[] {
  const fit = plant.fit ?? (policy.site?.fit && tunedPlant(policy)?.fit)
  return policy.tags.writes.map((id) => latitudeOf({ fit }, plant.tags[slotOf(plant, id)]))
}

/** The nearest that a controller may come to `wanted`, for a handle that stands at `now`. */
export function permitted(latitude: Latitude, wanted: number, now: number): number {
  return latitude ? clamp(wanted, latitude[0], latitude[1]) : now
}

/** The set-points that a controller may move, and how far. */
export function movableSetpoints(plant: Plant): (Tag & { latitude: Range })[] {
  return plant.tags.flatMap((tag) => {
    const latitude = tag.role === 'setpoint' && latitudeOf(plant, tag)
    return latitude ? { ...tag, latitude } : []
  })
}
