import type { RunSpec } from '#shared/run'
import { CHUNK_ROWS } from '../../storage/samples'
import { Store } from '../../storage/store'
import type { TaskContext } from '../tasks'
import { scoreFinishedRun } from '../training/score-run'
import { Recording } from './recording'

export interface BatchRun {
  spec: RunSpec
  /** The run that this is a variation of. */
  parent?: number
  title?: string
  note?: string
}

/** Runs a shift to its end and stores it. A cancelled one is left as interrupted. */
export function recordShift(
  store: Store,
  { spec, parent, title, note }: BatchRun,
  context: TaskContext<number>,
): number {
  const recording = Recording.start(
    store,
    spec,
    null,
    parent === undefined ? {} : { parent: { run: parent, seconds: 0 } },
  )
  const { main } = recording.shift
  store.runs.update(recording.run, { title, note })
  for (;;) {
    recording.shift.advance(CHUNK_ROWS * main.scanTicks - (main.tick === 0 ? main.scanTicks : 0))
    if (main.finished || context.isCancelled()) break
    recording.flush()
    context.progress(main.tick / main.endTick)
  }
  recording.close(main.finished ? 'finished' : 'interrupted')
  if (main.finished) scoreFinishedRun(store, recording.run)
  return recording.run
}

export default function batchRun(
  input: BatchRun & { dataDir: string },
  context: TaskContext<number>,
): number {
  using store = new Store(input.dataDir)
  return recordShift(store, input, context)
}
