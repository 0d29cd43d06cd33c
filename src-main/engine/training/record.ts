import { modeSchema, type Mode } from '#shared/action'
import type { ShiftRecord } from '#shared/debrief'
import type { EventKind, Moment, RunEvent } from '#shared/run'

/** A sample or a job that is still under way at the end has been billed, and counts. */
export function recordOf(
  events: readonly RunEvent[],
  startMode: Mode,
  { seconds, status }: Moment,
): ShiftRecord {
  const secondsIn = { manual: 0, advisory: 0, learned: 0 }
  let [mode, since] = [startMode, 0]
  for (const event of events) {
    if (event.kind !== 'mode') continue
    secondsIn[mode] += event.seconds - since
    mode = modeSchema.parse(event.subject)
    since = event.seconds
  }
  secondsIn[mode] += seconds - since
  const count = (kind: EventKind): number => events.filter((event) => event.kind === kind).length
  return {
    secondsIn,
    freezes: count('freeze'),
    hints: count('hint'),
    backtracks: count('backtrack'),
    resumes: count('resume'),
    drawerOpenings: count('drawer'),
    alarms: count('alarm'),
    labSamples: count('lab') + (status?.lab.pendingUntil ? 1 : 0),
    maintenanceCalls: count('maintenance') + (status?.maintenance.length ?? 0),
  }
}
