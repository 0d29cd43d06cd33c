import type { RunEvent } from '#shared/run'
import { useQuery, type Query } from '../../stores/query'
import type { RunContext } from '../run-context'

/** The last `limit` events up to the moment on the console. `routine` includes a supervisor's moves. */
export function useRecentEvents(
  run: RunContext,
  { limit, routine }: { limit: number; routine: boolean },
): Query<RunEvent[]> {
  const until = (): number => (run.isLive ? Number.MAX_VALUE : run.shownUntil())
  return useQuery('runs.events', () => ({ run: run.run, from: 0, to: until(), limit, routine }), run.revision)
}
