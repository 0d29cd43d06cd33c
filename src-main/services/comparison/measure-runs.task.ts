import { measureRun, type MeasuredRun } from '../../engine/episodes/measure'
import type { SimulationSpec } from '../../engine/simulation/simulation'
import type { TaskContext } from '../tasks'

export interface Batch {
  specs: Omit<SimulationSpec, 'seed'>[]
  /** Each is run on its seed by the spec at that position. Only the traced seed keeps trends. */
  runs: { spec: number; seed: number; traced: readonly string[] }[]
  /** How many runs have been taken. Threads share it, and each takes the next run when it is free. */
  taken: Int32Array
}

/** Returns the runs that this thread took, each with its position, and reports each as it finishes. */
export default function measureRuns(
  { specs, runs, taken }: Batch,
  context: TaskContext<null>,
): [position: number, run: MeasuredRun][] {
  const measured: [number, MeasuredRun][] = []
  for (let next; !context.isCancelled() && (next = Atomics.add(taken, 0, 1)) < runs.length;) {
    const { spec, seed, traced } = runs[next]
    measured.push([next, measureRun({ ...specs[spec], seed }, traced)])
    context.progress(null)
  }
  return measured
}
