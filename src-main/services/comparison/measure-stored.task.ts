import { channelId, EARNED } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import type { MeasuredRun } from '../../engine/episodes/measure'
import { PerformanceMeter, TRACE_POINTS } from '../../engine/episodes/performance'
import { Store } from '../../storage/store'
import { describedPlant } from '../history/carried'

interface StoredMeasurement {
  dataDir: string
  run: number
  /** The run's own, cut to the length being compared. */
  scenario: Scenario
  traced: readonly string[]
  /** What its controller moved, if it acted. */
  moved: readonly string[]
}

/** Measures a stored run from its log, without simulating it. */
export default function measureStored({
  dataDir,
  run,
  scenario,
  traced,
  moved,
}: StoredMeasurement): MeasuredRun {
  using store = new Store(dataDir)
  const stored = store.runs.open(run)
  const { channels } = stored.details
  const ids = channels.map(({ id }) => id)
  const trueChannel = (id: string): string => (ids.includes(channelId.truth(id)) ? channelId.truth(id) : id)
  const columnOf = (id: string): number => ids.indexOf(trueChannel(id)) + 1
  const plant = describedPlant(stored)
  const columns = plant.tags.map(({ id }) => columnOf(id))
  const earned = columnOf(EARNED)
  const end = Math.round(3600 * scenario.hours)
  const truth = new Float64Array(columns.length)
  const meter = new PerformanceMeter(scenario, moved, plant)
  for (const rows of stored.samples.batches()) {
    for (const row of rows) {
      if (row[0] === 0 || row[0] > end) continue
      columns.forEach((column, slot) => (truth[slot] = row[column]))
      meter.add(truth, row[earned])
    }
  }
  return {
    performance: meter.result,
    traces: stored.traces([...traced, EARNED].map(trueChannel), 0, end, TRACE_POINTS),
  }
}
