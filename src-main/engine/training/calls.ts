/** The calls to maintenance in a log, and whether each had a fault to mend. */
import type { FaultStatus } from '#shared/action'
import type { Item, PlantDescription } from '#shared/plant'
import type { RunEvent } from '#shared/run'

export interface Call {
  item: Item
  seconds: number
  /** When the fitter finishes, which may be after the end of the shift. */
  doneAt: number
  /** The faults that its item had between the call and then. A needless call has none. */
  faults: FaultStatus[]
}

/** A second call to an item that is being worked on is no call, and is not billed. */
export function callsIn(
  plant: PlantDescription,
  events: readonly RunEvent[],
  faults: readonly FaultStatus[],
): Call[] {
  const calls: Call[] = []
  for (const { kind, subject, seconds } of events) {
    const item = kind === 'action' && plant.items.find(({ id }) => id === subject)
    if (!item || calls.some((call) => call.item === item && call.doneAt > seconds)) continue
    const doneAt = plant.scanSeconds * Math.ceil((seconds + 60 * item.minutes) / plant.scanSeconds)
    const found = faults.filter(
      (fault) =>
        itemOf(plant, fault) === item &&
        (fault.startedAt ?? Infinity) < doneAt &&
        (fault.endedAt ?? Infinity) > seconds,
    )
    calls.push({ item, seconds, doneAt, faults: found })
  }
  return calls
}

/** The equipment whose repair ends a fault. A change of the feed has none. */
export function itemOf({ faults, items }: PlantDescription, { plan }: FaultStatus): Item | undefined {
  const kind = faults.find(({ id }) => id === plan.fault)
  return items.find(({ id }) => id === kind?.item)
}

export function isNeeded({ faults }: Call): boolean {
  return faults.length > 0
}
