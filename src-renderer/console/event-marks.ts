import { isMove, type RunEvent } from '#shared/run'
import type { Mark } from '../charts/chart'

/** How an event is marked on a time axis, if it is. Hidden ones show only once `revealed`. */
export function markOf(event: RunEvent, revealed: boolean): Mark | undefined {
  const { seconds: x, kind, hidden, priority } = event
  if (hidden && !revealed) return undefined
  if (kind === 'alarm' && priority) return { x, tone: priority }
  if (kind === 'fault-start') return { x, tone: 'accent' }
  return kind === 'note' || isMove(event) ? { x, tone: 'muted' } : undefined
}
