/** A run's trends, with what the instruments showed before the handover. */
import { range } from 'es-toolkit'
import { channelId, type Trace } from '#shared/run'
import { noiseAt } from '#shared/tag'
import { Random } from '../../engine/numerics/random'
import type { StoredRun } from '../../storage/stored-run'

const MOST_LEAD_IN_POINTS = 200

/** Times before zero are filled in for a shift that began at rest, so that its trends do not open empty. */
export function tracesOf(
  stored: StoredRun,
  channels: readonly string[],
  from: number,
  to: number,
  points: number,
): Trace[] {
  const traces = stored.traces(channels, from, to, points)
  if (from >= 0) return traces
  return traces.map((trace, i) => {
    const before = leadIn(stored, channels[i], from)
    return {
      seconds: Float64Array.of(...before.seconds, ...trace.seconds),
      values: Float64Array.of(...before.values, ...trace.values),
    }
  })
}

/** The plant was resting at its starting state, so its readings were that state and their own noise. Never stored. */
function leadIn(stored: StoredRun, channel: string, from: number): { seconds: number[]; values: number[] } {
  const { spec, channels, carried } = stored.details
  const plant = carried?.description
  const tag = plant?.tags.find(({ id }) => id === channel)
  if (!spec || !plant || !tag) return { seconds: [], values: [] }
  const { sensor = {} } = tag
  const { everySeconds = plant.scanSeconds } = sensor
  const isNoisy = noiseAt(sensor, 1) > 0
  const source = isNoisy ? channelId.truth(channel) : channel
  const rest = stored.momentAt(0).values[channels.findIndex(({ id }) => id === source)]
  const step = isNoisy ? everySeconds : -from
  const random = Random.stream(spec.seed, `lead-in ${channel}`)
  // Drawn backwards from zero, so that a reading keeps its value as the window moves.
  const samples = range(1, Math.min(Math.ceil(-from / step), MOST_LEAD_IN_POINTS) + 1)
  const values = samples.map(() => rest + noiseAt(sensor, rest) * random.normal())
  return { seconds: samples.map((count) => -count * step).reverse(), values: values.reverse() }
}
