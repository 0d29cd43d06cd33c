/** What a backtrack would leave behind. */
import type { FaultPlan, FaultStatus } from '#shared/action'
import type { PassedOver } from '#shared/live'
import type { RunPoint } from '#shared/run'
import { describeFault } from '#shared/wording'
import type { StoredRun } from '../../storage/stored-run'
import { describedPlant } from '../history/carried'
import { splitEvents } from '../history/recording'

/** Plans that bring faults again at the times they came. One that was cancelled stays so. */
export function plansToRepeat(faults: readonly FaultStatus[]): FaultPlan[] {
  return faults
    .filter(({ startedAt, endedAt }) => startedAt !== null || endedAt === null)
    .map(({ plan, startedAt }) => (startedAt === null ? plan : { ...plan, atMinutes: startedAt / 60 }))
}

/** `faults` are the run's, as they stand now. The injected ones are the last of them. */
export function passedOver(stored: StoredRun, faults: readonly FaultStatus[], point: RunPoint): PassedOver {
  const { actionCount, left } = splitEvents(stored.events(), point)
  const injected = left.filter(({ action }) => action?.type === 'inject').length
  const plant = describedPlant(stored)
  const later = stored
    .snapshots(0)
    .filter((each) => each.seconds > point.seconds || each.actionCount > actionCount)
  return {
    notes: left.filter(({ kind }) => kind === 'note').length,
    snapshots: later.flatMap(({ name }) => name ?? []),
    faults: plansToRepeat(faults.slice(faults.length - injected)).map((plan) => describeFault(plant, plan)),
  }
}
