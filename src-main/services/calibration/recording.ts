import type { Recording } from '../../engine/calibration/recording'
import type { Plant } from '../../engine/plants/plant'
import type { StoredRun } from '../../storage/stored-run'

/** What the plant's instruments showed, in the units that `plant` shows now. */
export function recordingOf(stored: StoredRun, plant: Plant): Recording {
  const { channels, carried } = stored.details
  const tags = plant.tags.filter((tag) => channels.some(({ id }) => id === tag.id))
  const { seconds, values } = stored.columns(tags.map(({ id }) => id))
  const columns = tags.map(({ id, scale = 1 }, i) => {
    const factor = scale / (carried?.description.tags.find((tag) => tag.id === id)?.scale ?? 1)
    return [id, factor === 1 ? values[i] : values[i].map((value) => factor * value)] as const
  })
  return { seconds, columns: Object.fromEntries(columns) }
}
