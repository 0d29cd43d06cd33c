import { z } from 'zod'
import { defineLaw } from '../supervisor'

/** Writes no tags, so whatever the operator or a script sets stays set. */
export default defineLaw({
  kind: 'manual',
  schema: z.strictObject({ kind: z.literal('manual') }),
  create: () => ({ start: () => null, decide: () => undefined }),
})
