import { measureRun, type MeasuredRun } from '../../engine/episodes/measure'
import type { SimulationSpec } from '../../engine/simulation/simulation'
import type { TaskContext } from '../tasks'

export interface Batch {
  specs: Omit<SimulationSpec, 'seed'>[]
  /** Each is run on its seed by the spec at that position. Only the traced seed keeps trends. */
  runs: { spec: number; seed: number; traced: readonly string[] }[]
}

/** Reports each run as it finishes. */
export default function measureRuns({ specs, runs }: Batch, context: TaskContext<null>): MeasuredRun[] {
  const measured: MeasuredRun[] = []
  for (const { spec, seed, traced } of runs) {
    if (context.isCancelled()) break
    measured.push(measureRun({ ...specs[spec], seed }, traced))
    context.progress(null)
  }
  return measured
}
