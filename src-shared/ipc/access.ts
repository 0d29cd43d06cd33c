import { z } from 'zod'
import { PIN_LENGTH, pinSchema, type Clearance } from '../roles'
import { procedure } from './procedure'

const tried = z.string().max(PIN_LENGTH.most)

/** Each is about the window that calls. */
export const accessCalls = {
  'access.clearance': procedure<Clearance>()(z.void()),
  'access.unlock': procedure()(tried),
  'access.lock': procedure()(z.void()),
  /** `present` is ignored if there is no PIN yet. A null `next` removes the PIN. */
  'access.setPin': procedure()(z.strictObject({ present: tried, next: pinSchema.nullable() })),
}
