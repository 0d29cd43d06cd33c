/** A tag as a learner sees it: near zero at the usual value, and about 1 for a usual swing. */
import { z } from 'zod'
import type { Observation } from './supervisor'

export const coordinateSchema = z.strictObject({
  tag: z.string(),
  centre: z.number(),
  /** In the tag's unit or, with `log`, as a share of its value. */
  scale: z.number().positive(),
  log: z.boolean().optional(),
})
export type Coordinate = z.infer<typeof coordinateSchema>

/** A coordinate that is read, either averaged over the last period or as it stands. */
export const readingSchema = coordinateSchema.extend({ of: z.enum(['mean', 'latest']) })
export type Reading = z.infer<typeof readingSchema>

/** Probing is uniform, and this wide for a variance of 1. Gaussian tails would upset the plant. */
export const EVEN_SPREAD = Math.sqrt(3)

/** In scales from the centre. Further out the plant is stopped or upset, and no quadratic describes it. */
const FARTHEST = 8

export function isNear(coordinate: number): boolean {
  return Math.abs(coordinate) < FARTHEST
}

/** NaN where a logarithm has no value. */
export function encode({ centre, scale, log }: Coordinate, value: number): number {
  if (!log) return (value - centre) / scale
  return value > 0 ? Math.log(value / centre) / scale : NaN
}

export function decode({ centre, scale, log }: Coordinate, coordinate: number): number {
  return log ? centre * Math.exp(scale * coordinate) : centre + scale * coordinate
}

export function read(reading: Reading, slot: number, seen: Pick<Observation, 'mean' | 'latest'>): number {
  return encode(reading, seen[reading.of][slot])
}
