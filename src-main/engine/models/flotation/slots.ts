import { range } from 'es-toolkit'
import type { Tag } from '#shared/tag'
import { slotsOf } from '../../plants/plant'

const BANK = {
  rate: 'feed.rate',
  grade: 'feed.grade',
  oxidised: 'feed.oxidised',
  p80: 'feed.p80',
  newOre: 'ore.new',
  depthSetpoint: 'froth.depth',
  airSetpoint: 'air',
  collectorSetpoint: 'collector',
  frotherSetpoint: 'frother',
  concentrateGrade: 'concentrate.grade',
  tailGrade: 'tail.grade',
  concentrateFlow: 'concentrate.flow',
  recovery: 'recovery',
  massPull: 'mass.pull',
  profit: 'profit',
  gate: 'feed.gate',
  collectorPump: 'collector.pump',
  frotherPump: 'frother.pump',
  collector: 'collector.dose',
  frother: 'frother.dose',
  blower: 'blower.pressure',
  collectorDelivery: 'collector.delivery',
  frotherDelivery: 'frother.delivery',
}

const CELL = {
  depth: 'depth',
  valve: 'valve',
  air: 'air',
  airValve: 'air.valve',
  speed: 'froth.speed',
  bubble: 'bubble.size',
  stability: 'froth.stability',
  colour: 'froth.colour',
  sand: 'sand',
}

/** Where the equations find each tag in the plant's values. */
export type BankSlots = Record<keyof typeof BANK, number> & { cells: Record<keyof typeof CELL, number>[] }

export function bankSlots(tags: readonly Tag[], cells: number): BankSlots {
  return {
    ...slotsOf({ tags }, BANK),
    cells: range(1, cells + 1).map((cell) => slotsOf({ tags }, CELL, `cell${cell}.`)),
  }
}
