/** Finds by how much assays reached the record late, and whether its rows tell of the time before or after their stamps. */
import type { Blocks, Delays } from './blocks'
import type { Fitter } from './fitter'
import { isAssay, type Evidence } from './recording'
import { average, present } from './statistics'

const LATE_MINUTES = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 360]
/** By how much a delay must lower the cost, in all and for each reading. */
const LEAST_GAIN = { all: 10, each: 0.005 }
const PAIRED_SHARE = 0.75

export function declaredDelays({ feed, readings }: Evidence): Delays {
  return Object.fromEntries([...feed, ...readings].map(({ tag }) => [tag.id, tag.sensor?.delaySeconds ?? 0]))
}

/** Until the plant is roughly right, a false delay can hide one assay's misfit. So at first they are not tried `singly`. */
export function findDelays(
  fitter: Fitter,
  evidence: Evidence,
  lay: (delays: Delays) => Blocks,
  start: Delays,
  singly: boolean,
): Delays {
  const { subject, blocks } = fitter.course
  const measured = [...evidence.feed, ...evidence.readings].map(({ tag }) => tag)
  const assays = measured.filter((tag) => isAssay(subject, tag)).map(({ id }) => id)
  const row = Math.min(evidence.rowSeconds, 86_400)
  const late = LATE_MINUTES.map((minutes) => 60 * minutes)

  let best = { delays: start, costs: fitter.costsOn(lay(start)) }
  function consider(changes: Delays): void {
    if (Object.keys(changes).every((id) => changes[id] === (best.delays[id] ?? 0))) return
    const delays = { ...best.delays, ...changes }
    const costs = fitter.costsOn(lay(delays))
    // A delay moves the gaps too, so the two are compared where both have readings. Rare assays have few such blocks.
    const paired = present(best.costs.map((cost, i) => cost - costs[i]))
    const count = present(costs).length
    const gain = paired.length > PAIRED_SHARE * count ? average(paired) : average(best.costs) - average(costs)
    if (gain > Math.max(LEAST_GAIN.all / count, LEAST_GAIN.each)) best = { delays, costs }
  }
  const all = (ids: readonly string[], seconds: number): Delays =>
    Object.fromEntries(ids.map((id) => [id, seconds]))

  const handles = evidence.handles.map(({ tag }) => tag.id)
  if (row >= blocks.seconds) for (const share of [0, 0.5, 1]) consider(all(handles, share * row))
  const ofProducts = assays.filter((id) => subject.fitting.outputs.includes(id))
  for (const group of [assays, ofProducts, ...(singly ? assays.map((id) => [id]) : [])])
    for (const seconds of late) consider(all(group, seconds))
  return best.delays
}
