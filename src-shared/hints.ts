import { dueAt, faultName, type Cue } from './lesson'
import type { PlantDescription } from './plant'
import type { Status } from './run'

/** A hint is offered from its time on, until its fault is over or maintenance is on the way to it. */
export function isHintOpen(
  hint: Cue,
  plant: PlantDescription,
  { faults, maintenance }: Pick<Status, 'faults' | 'maintenance'>,
  seconds: number,
): boolean {
  if (dueAt(hint, faults) > seconds) return false
  const fault = faults.find(({ plan }) => faultName(plan) === hint.after)
  if (!fault) return true
  const kind = plant.faults.find(({ id }) => id === fault.plan.fault)
  return fault.endedAt === null && !maintenance.some(({ item }) => item === kind?.item)
}
