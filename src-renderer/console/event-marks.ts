import type { RunEvent } from '#shared/run'
import type { Mark } from '../charts/chart'

const UNMARKED_ACTIONS = ['acknowledge', 'silence', 'shelve']

/** How an event is marked on a time axis, if it is. Hidden ones show only once `revealed`. */
export function markOf(
  { seconds: x, kind, hidden, priority, subject = '' }: RunEvent,
  revealed: boolean,
): Mark | undefined {
  if (hidden && !revealed) return undefined
  if (kind === 'alarm' && priority) return { x, tone: priority }
  if (kind === 'fault-start') return { x, tone: 'accent' }
  return kind === 'mode' || kind === 'note' || (kind === 'action' && !UNMARKED_ACTIONS.includes(subject))
    ? { x, tone: 'muted' }
    : undefined
}
