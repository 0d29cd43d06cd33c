import { z } from 'zod'
import { LIMITS } from '../limits'
import type { RunEvent } from '../run'
import { runIdSchema as run } from '../run-query'
import { procedure } from './procedure'

/** Finding one's way around a long run. */
export const browsingCalls = {
  /** The newest `limit` events that hold every word, newest first. Hidden ones count only if `revealed`. */
  'runs.searchLog': procedure<RunEvent[]>()(
    z.strictObject({
      run,
      words: z.string().max(LIMITS.nameLength),
      revealed: z.boolean(),
      limit: z.int().min(1).max(5000),
    }),
  ),
  /** The usual time between its first rows; null if it has only one. */
  'runs.rowSeconds': procedure<number | null>()(run),
}
