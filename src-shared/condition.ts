import { z } from 'zod'

/** Holds while the tag is above `above` and below `below`, whichever are given. */
export const conditionSchema = z
  .strictObject({ tag: z.string(), above: z.number().optional(), below: z.number().optional() })
  .refine((given) => given.above !== undefined || given.below !== undefined, 'give "above" or "below"')
  .refine(
    ({ above = -Infinity, below = Infinity }) => above < below,
    'no value is both above the one and below the other',
  )
export type Condition = z.infer<typeof conditionSchema>

/** One line of a product specification. */
export const limitSchema = z
  .strictObject({ tag: z.string(), min: z.number().optional(), max: z.number().optional() })
  .refine((given) => given.min !== undefined || given.max !== undefined, 'give "min" or "max"')
  .refine(({ min = -Infinity, max = Infinity }) => min < max, '"min" must be less than "max"')
export type Limit = z.infer<typeof limitSchema>

/** A gap meets no condition. */
export function holds({ above = -Infinity, below = Infinity }: Condition, value: number): boolean {
  return value > above && value < below
}

/** A gap breaks any limit: a plant that makes nothing is not on specification. */
export function breaks({ min = -Infinity, max = Infinity }: Limit, value: number): boolean {
  return !(value >= min && value <= max)
}
