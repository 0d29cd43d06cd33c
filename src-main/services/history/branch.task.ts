import { formatClock } from '#shared/format'
import type { EventKind, RunPoint } from '#shared/run'
import { Store } from '../../storage/store'
import { Recording } from './recording'

export interface Branching {
  from: number
  point: RunPoint
  trainee: string | null
  /** For the branch's log. */
  text: string
  /** Whether the notes that were written after the point come along. */
  keepsNotes?: boolean
}

/** What a trainee did stays on the record, even when the stretch that it was done in is abandoned. */
const LASTING_EVENTS: readonly EventKind[] = ['freeze', 'hint', 'backtrack', 'resume', 'drawer']

/** Copies a run up to a point, and leaves the copy ready to be resumed. Returns its number. */
export default function branch({
  dataDir,
  from,
  point,
  trainee,
  text,
  keepsNotes,
}: Branching & { dataDir: string }): number {
  using store = new Store(dataDir)
  const { recording, left } = Recording.branch(store, from, point, trainee)
  const { seconds } = recording.shift.main
  for (const event of left) {
    if (event.aids || LASTING_EVENTS.includes(event.kind)) recording.writer.event({ ...event, seconds })
    else if (keepsNotes && event.kind === 'note')
      recording.writer.event({
        ...event,
        seconds,
        text: `(From ${formatClock(event.seconds)}) ${event.text}`,
      })
  }
  recording.writer.event({ seconds, kind: 'backtrack', text })
  recording.close('interrupted')
  return recording.run
}
