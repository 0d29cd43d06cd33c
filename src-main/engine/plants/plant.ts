import { findById } from '#shared/errors'
import type { PlantDescription, PlantSetting, Tag } from '#shared/plant'
import type { Random } from '../numerics/random'

/** One number for each of a plant's tags, in their declared order. NaN is a gap. */
export type Values = Float64Array

/** A plant's equations. `State` is plain data, so that a snapshot is a copy. */
export interface Dynamics<State = unknown> {
  /**
   * The state at time zero, given the disturbances, set-points and states in `values`. Writes the
   * actuator positions that hold it there. `given` names the tags that the scenario set itself.
   */
  start(values: Values, given: ReadonlySet<string>, random: Random): State
  /** Advances one tick. Writes the loops' PVs, and returns the mean profit over the tick in $/h. */
  step(state: State, values: Values): number
  /** At each scan: takes up slowly changing inputs, and writes every process and derived tag. */
  scan(state: State, values: Values): void
  /** Works out the derived tags from measurements alone, in place. */
  derive(shown: Values): void
  /** $/h that the feed is worth, from measurements. Profit as a share of it says more of the control than of the ore. */
  feedValue?(shown: Values): number
  /** The steady-state profit at the disturbances and set-points in `values`, where there is one. */
  steadyProfit?(values: Values): number
}

export interface Plant<State = unknown> extends PlantDescription {
  dynamics: Dynamics<State>
}

/** What a plant's folder exports by default, one for each variant. */
export interface PlantDefinition {
  id: string
  settings?: readonly PlantSetting[]
  create(settings: Record<string, number>): Plant
}

/** A tag's position in `Values`. */
export function slotOf(plant: { tags: readonly Tag[] }, id: string): number {
  return plant.tags.indexOf(findById(plant.tags, id, 'tag'))
}

/** Turns a table of tag ids into one of positions, so that equations can name what they use. */
export function slotsOf<Name extends string>(
  plant: { tags: readonly Tag[] },
  ids: Record<Name, string>,
  prefix = '',
): Record<Name, number> {
  const entries = Object.entries<string>(ids).map(([name, id]) => [name, slotOf(plant, prefix + id)])
  return Object.fromEntries(entries) as Record<Name, number>
}

export function nominalValues(plant: { tags: readonly Tag[] }): Values {
  return Float64Array.from(plant.tags, (tag) => tag.nominal)
}

/** The part of a plant that can cross to the renderer. */
export function describePlant({ dynamics: _dynamics, ...description }: Plant): PlantDescription {
  return description
}
