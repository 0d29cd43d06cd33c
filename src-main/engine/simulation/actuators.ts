/** Turns commands into valve and pump positions, through their faults. */
import { VALVE_EFFECTS, type FaultEffect } from '#shared/plant'
import type { Values } from '../plants/model'
import type { Plant } from '../plants/plant'
import { strength, type ActiveFault } from './faults'

interface Actuator {
  slot: number
  low: number
  high: number
  faults: ActiveFault[]
}

export class Actuators {
  private readonly all: Actuator[] = []
  private knownFaults: readonly ActiveFault[] = []

  constructor(plant: Plant) {
    plant.tags.forEach(({ role, range }, slot) => {
      if (role === 'actuator') this.all.push({ slot, low: range[0], high: range[1], faults: [] })
    })
  }

  setFaults(faults: readonly ActiveFault[]): void {
    if (faults === this.knownFaults) return
    this.knownFaults = faults
    const ofValves = faults.filter(({ effect }) => (VALVE_EFFECTS as readonly FaultEffect[]).includes(effect))
    for (const actuator of this.all) actuator.faults = ofValves.filter(({ slot }) => slot === actuator.slot)
  }

  move(truth: Values, shown: Values, seconds: number): void {
    for (const actuator of this.all) {
      const { slot } = actuator
      truth[slot] =
        actuator.faults.length > 0 ? faultyPosition(actuator, shown[slot], truth[slot], seconds) : shown[slot]
    }
  }
}

function faultyPosition(
  { faults, low, high }: Actuator,
  command: number,
  position: number,
  seconds: number,
): number {
  for (const fault of faults) {
    const share = strength(fault, seconds)
    if (fault.effect === 'stuck') command += share * (position - command)
    if (fault.effect === 'open') command += share * (high - command)
    if (fault.effect === 'shut') command += share * (low - command)
    // Stiction: the stem holds until the command has pulled a whole band away, then jumps to it.
    if (fault.effect === 'sticky' && Math.abs(command - position) < share * fault.size) command = position
  }
  return command
}
