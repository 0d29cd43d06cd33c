import { chunk } from 'es-toolkit'
import { FAULTED } from '#shared/exchange'
import type { StoredRun } from '../../storage/stored-run'
import { describedPlant } from './carried'

/**
 * The seconds from and to which equipment was at fault. A fault with nothing to repair is a change in
 * the feed, and does not count. An import knows only if it was exported from a simulated run.
 */
export function faultedStretches(run: StoredRun): (readonly [number, number])[] {
  const { spec, channels } = run.details
  if (spec) {
    const kinds = describedPlant(run).faults
    return (run.momentAt(Infinity).status?.faults ?? []).flatMap(({ plan, startedAt, endedAt }) =>
      startedAt !== null && kinds.find(({ id }) => id === plan.fault)?.item
        ? [[startedAt, endedAt ?? Infinity] as const]
        : [],
    )
  }
  if (!channels.some(({ id }) => id === FAULTED)) return []
  const {
    seconds,
    values: [faulted],
  } = run.columns([FAULTED])
  const edges = seconds.filter((_, i) => faulted[i] > 0 !== faulted[i - 1] > 0)
  return chunk([...edges], 2).map(([from, to = Infinity]) => [from, to])
}
