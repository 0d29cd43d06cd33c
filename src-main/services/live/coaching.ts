import { sortBy } from 'es-toolkit'
import { dueAt, type Cue } from '#shared/lesson'
import type { Coaching } from '#shared/live'
import type { Moment } from '#shared/run'

export function coachingOf(guide: readonly Cue[], { seconds, status }: Moment): Coaching {
  const timed = guide.map((cue) => ({ ...cue, due: dueAt(cue, status?.faults ?? []) }))
  const ordered = sortBy(timed, ['due'])
  // A step that waits on a fault is not announced, since that would give the fault away.
  const next = ordered.find(({ due, after }) => due > seconds && after === undefined)
  return {
    steps: ordered.filter(({ due }) => due <= seconds).map(({ text }) => text),
    count: guide.length,
    nextAt: next?.due ?? null,
  }
}
