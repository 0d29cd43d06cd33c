/** Sets a record's assays beside those that the simulator gives on the same feed and set-points. */
import { meanBy, range } from 'es-toolkit'
import type { AssayMatch, Stretch } from '#shared/rework'
import { labelOf } from '#shared/tag'
import { slotOf } from '../../engine/plants/plant'
import { Simulation } from '../../engine/simulation/simulation'
import { Store } from '../../storage/store'
import { recordingOf } from '../calibration/recording'
import type { TaskContext } from '../tasks'
import type { Rework } from './rework-plan'

interface Matching extends Pick<Rework, 'scenario' | 'baseline'> {
  dataDir: string
  stretch: Stretch
}

/** Both are drawn as means over whole steps of this length, and as no more points than this. */
const STEP_SECONDS = 900
const MOST_POINTS = 700

/** A step's readings in the record, and what the simulator's instrument showed at the same times. */
interface Pair {
  seconds: number
  recorded: number
  simulated: number
}

export default function reworkAssays(
  { dataDir, stretch, scenario, baseline }: Matching,
  context: TaskContext,
): AssayMatch[] {
  using store = new Store(dataDir)
  const simulation = new Simulation(
    { scenario, seed: 1, controller: baseline, mode: 'manual' },
    { noisy: false },
  )
  const { plant, shown } = simulation
  const { seconds, columns } = recordingOf(store.runs.open(stretch.run), plant)
  const [from, length] = [3600 * stretch.fromHours, 3600 * scenario.hours]
  const step = STEP_SECONDS * Math.ceil(length / STEP_SECONDS / MOST_POINTS)
  const points = range(Math.ceil(length / step))
  const assays = (plant.fit?.readings ?? [])
    .filter(({ tag }) => tag in columns && plant.tags[slotOf(plant, tag)].role !== 'disturbance')
    .map(({ tag }) => ({
      column: columns[tag],
      slot: slotOf(plant, tag),
      sums: points.map(() => ({ count: 0, recorded: 0, simulated: 0 })),
    }))

  for (let row = 0; row < seconds.length && seconds[row] - from < length; row++) {
    const time = seconds[row] - from
    if (time < 0) continue
    if (context.isCancelled()) return []
    simulation.advance(Math.floor(time / plant.tickSeconds) - simulation.tick)
    for (const { column, slot, sums } of assays) {
      if (Number.isNaN(column[row] + shown[slot])) continue
      const sum = sums[Math.floor(time / step)]
      sum.count++
      sum.recorded += column[row]
      sum.simulated += shown[slot]
    }
  }

  return assays.flatMap(({ slot, sums }) => {
    const tag = plant.tags[slot]
    const means = sums.map(({ count, recorded, simulated }, i): Pair => ({
      seconds: Math.min((i + 0.5) * step, length),
      recorded: recorded / count,
      simulated: simulated / count,
    }))
    const known = means.filter(({ recorded }) => !Number.isNaN(recorded))
    if (known.length === 0) return []
    // An assay that comes less often than the steps has no gap between two of its samples.
    const drawn = 2 * known.length < means.length ? known : means
    return {
      tag: tag.id,
      label: labelOf(tag),
      unit: tag.unit,
      digits: tag.digits,
      seconds: drawn.map((pair) => pair.seconds),
      recorded: drawn.map((pair) => pair.recorded),
      simulated: drawn.map((pair) => pair.simulated),
      meanRecorded: meanBy(known, (pair) => pair.recorded),
      meanSimulated: meanBy(known, (pair) => pair.simulated),
      miss: Math.sqrt(meanBy(known, ({ recorded, simulated }) => (recorded - simulated) ** 2)),
    }
  })
}
