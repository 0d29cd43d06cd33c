/** How much a plant's measured profit differs from one shift to the next, which is what a trial must see through. */
import { Matrix, SingularValueDecomposition } from 'ml-matrix'
import { TRIAL } from '#shared/trial'
import type { Values } from '../plants/model'
import { slotOf, type Plant } from '../plants/plant'

interface Rows {
  seconds: ArrayLike<number>
  /** By tag. NaN is a gap. */
  columns: Readonly<Record<string, ArrayLike<number>>>
}

const FEWEST_PAIRS = 4
/** A shift on less than this share of the usual feed is a stoppage, which a trial would leave out. */
const LEAST_FEED = 0.3

/** The mean of every tag over each shift, once it has settled, by the shift's number. */
function shiftMeans({ tags }: Plant, { seconds, columns }: Rows): Map<number, Values> {
  const recorded = tags.flatMap(({ id }, slot) => (id in columns ? { slot, values: columns[id] } : []))
  const tallies = new Map<number, { sums: Values; counts: Values }>()
  for (let row = 0; row < seconds.length; row++) {
    const hours = seconds[row] / 3600
    if (hours % TRIAL.shiftHours < TRIAL.settlingHours) continue
    const shift = Math.floor(hours / TRIAL.shiftHours)
    let tally = tallies.get(shift)
    if (!tally) {
      tally = { sums: new Float64Array(tags.length), counts: new Float64Array(tags.length) }
      tallies.set(shift, tally)
    }
    for (const { slot, values } of recorded) {
      if (Number.isNaN(values[row])) continue
      tally.sums[slot] += values[row]
      tally.counts[slot]++
    }
  }
  const meanOf = (sums: Values, counts: Values): Values =>
    Float64Array.from(tags, ({ id, role, nominal }, slot) =>
      id in columns || role === 'process' ? sums[slot] / counts[slot] : nominal,
    )
  return new Map([...tallies].map(([shift, { sums, counts }]) => [shift, meanOf(sums, counts)]))
}

/**
 * The root-mean-square difference between neighbouring shifts' profits, as a share, after allowing for the
 * recorded feed by regression. Null if the record is too short, or lacks the readings that profit is worked out from.
 */
export function shiftScatter(plant: Plant, rows: Rows): { share: number; pairs: number } | null {
  const profit = slotOf(plant, 'profit')
  const feed = plant.tags.flatMap(({ id, role }, slot) =>
    role === 'disturbance' && id in rows.columns ? slot : [],
  )
  const logs = new Map<number, number[]>()
  for (const [shift, values] of shiftMeans(plant, rows)) {
    if (!feed.every((slot) => values[slot] >= LEAST_FEED * plant.tags[slot].nominal)) continue
    plant.dynamics.derive(values)
    const logged = [profit, ...feed].map((slot) => Math.log(values[slot]))
    if (logged.every(Number.isFinite)) logs.set(shift, logged)
  }
  const steps = [...logs].flatMap(([shift, now]) => {
    const before = logs.get(shift - 1)
    return before ? [now.map((value, i) => value - before[i])] : []
  })
  const freedom = steps.length - feed.length
  if (freedom < FEWEST_PAIRS) return null
  const unexplained = Matrix.columnVector(steps.map(([step]) => step))
  if (feed.length > 0) {
    const causes = new Matrix(steps.map((step) => step.slice(1)))
    unexplained.sub(causes.mmul(new SingularValueDecomposition(causes).solve(unexplained)))
  }
  return { share: unexplained.norm() / Math.sqrt(freedom), pairs: steps.length }
}
