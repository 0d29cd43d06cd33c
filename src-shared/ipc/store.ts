import { z } from 'zod'
import { procedure } from './procedure'

/** Each returns what happened in words. The first two ask for a file, and return null if the user backed out. */
export const storeCalls = {
  'store.backUp': procedure<string | null>()(z.void()),
  'store.restore': procedure<string | null>()(z.void()),
  'store.setAside': procedure<string>()(z.void()),
}
