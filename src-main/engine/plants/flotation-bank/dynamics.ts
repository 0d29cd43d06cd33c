/** The bank: cells in series, with the air and reagent flows that feed them. */
import { clamp } from '../../numerics/clamp'
import type { Dynamics, Values } from '../plant'
import {
  emptyCell,
  emptyStream,
  frothDepth,
  HEIGHT,
  pulpVolume,
  settleCell,
  stepCell,
  tailCapacity,
  updateKinetics,
  type Cell,
  type Chemistry,
  type Stream,
} from './cell'
import {
  collectorDemand,
  concentrateValue,
  COPPER_PRICE,
  copperIn,
  fillFeed,
  runningCost,
  solidsIn,
} from './ore'
import type { BankSlots } from './slots'

export const TICK_SECONDS = 5
export const SCAN_SECONDS = 30

/** Flows at 100 % output: cm/s of air, and g/t of each reagent, whose pumps are paced by the feed. */
const FULL_AIR = 2.6
const FULL_COLLECTOR = 100
const FULL_FROTHER = 60
/** The share of a change that a flow makes in one tick, for lags of 15 s and 30 s. */
const AIR_RESPONSE = 1 - Math.exp(-TICK_SECONDS / 15)
const REAGENT_RESPONSE = 1 - Math.exp(-TICK_SECONDS / 30)
/** t/h below which a stream cannot be sampled, so that its grade is a gap. */
const TRICKLE = 0.5
/** Below this ratio of concentrate to feed grade, the two-product formula divides noise by noise. */
const LEAST_UPGRADE = 3

export interface BankState {
  feed: Stream
  /** Of the feed, as dosed. */
  chemistry: Chemistry
  cells: Cell[]
}

export class BankDynamics implements Dynamics<BankState> {
  private readonly scratch: BankState

  constructor(private readonly at: BankSlots) {
    this.scratch = this.emptyBank()
  }

  start(values: Values, given: ReadonlySet<string>): BankState {
    const { at } = this
    const bank = this.emptyBank()
    if (values[at.gate] === 0) return bank
    this.settle(bank, values)
    const place = (slot: number, id: string, share: number): void => {
      if (!given.has(id)) values[slot] = clamp(100 * share, 0, 100)
    }
    place(at.collectorPump, 'collector.pump', bank.chemistry.collector / FULL_COLLECTOR)
    place(at.frotherPump, 'frother.pump', bank.chemistry.frother / FULL_FROTHER)
    bank.cells.forEach((cell, i) => {
      place(at.cells[i].airValve, `cell${i + 1}.air.valve`, cell.air / FULL_AIR)
      place(at.cells[i].valve, `cell${i + 1}.valve`, cell.tail.volume / tailCapacity(cell, cell.level))
    })
    return bank
  }

  step(bank: BankState, values: Values): number {
    const { at } = this
    const { cells, chemistry } = bank
    fillFeed(bank.feed, this.feedRate(values), values[at.grade], values[at.p80])
    const collector = (FULL_COLLECTOR * values[at.collectorPump] * values[at.collectorDelivery]) / 1e4
    const frother = (FULL_FROTHER * values[at.frotherPump] * values[at.frotherDelivery]) / 1e4
    chemistry.collector += REAGENT_RESPONSE * (collector - chemistry.collector)
    chemistry.frother += REAGENT_RESPONSE * (frother - chemistry.frother)
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]
      const air = (FULL_AIR * values[at.cells[i].airValve] * values[at.blower]) / 1e4
      cell.air += AIR_RESPONSE * (air - cell.air)
      // The last cell discharges into a box that follows its level.
      const nextLevel = i + 1 < cells.length ? cells[i + 1].level : cell.level
      const tailFlow = (values[at.cells[i].valve] / 100) * tailCapacity(cell, nextLevel)
      stepCell(cell, i > 0 ? cells[i - 1].tail : bank.feed, tailFlow, TICK_SECONDS / 60)
    }
    this.writeLoopVariables(bank, values)
    return profitOf(bank)
  }

  scan(bank: BankState, values: Values): void {
    const { at } = this
    const { cells } = bank
    this.takeOre(bank, values)
    // From the tail end, so that each cell takes what its neighbour held before this scan.
    for (let i = cells.length - 1; i >= 0; i--) {
      const cell = cells[i]
      const inflow = i > 0 ? cells[i - 1].tail.volume : bank.feed.volume
      const renewed = Math.min((inflow * SCAN_SECONDS) / 60 / pulpVolume(cell), 1)
      mix(cell.chemistry, i > 0 ? cells[i - 1].chemistry : bank.chemistry, renewed)
      cell.sand = values[at.cells[i].sand] / 100
      updateKinetics(cell)
      writeFrothCamera(cell, at.cells[i], values)
    }
    this.writeLoopVariables(bank, values)
    this.writeProducts(bank, values)
  }

  /** The two-product formula, as a metallurgist would use it. Where the assays cannot, the flow meter gives the pull. */
  derive(shown: Values): void {
    const { at } = this
    const rate = this.feedRate(shown)
    const feed = shown[at.grade]
    const concentrate = shown[at.concentrateGrade]
    const tail = shown[at.tailGrade]
    const pulling = !(shown[at.concentrateFlow] < TRICKLE)
    const assayed = concentrate > LEAST_UPGRADE * feed ? (feed - tail) / (concentrate - tail) : NaN
    const share = orElse(assayed, shown[at.concentrateFlow] / rate)
    const pull = rate < TRICKLE ? NaN : pulling ? clamp(share, 0, 1) : 0
    shown[at.massPull] = 100 * pull
    shown[at.recovery] = pull === 0 ? 0 : Math.min((100 * pull * concentrate) / feed, 100)
    let airSquares = 0
    for (const cell of at.cells) airSquares += orElse(shown[cell.air], shown[at.airSetpoint]) ** 2
    const collector = orElse(shown[at.collector], shown[at.collectorSetpoint])
    const frother = orElse(shown[at.frother], shown[at.frotherSetpoint])
    const sales = rate < TRICKLE || pull === 0 ? 0 : concentrateValue(rate * pull, concentrate)
    shown[at.profit] = sales - runningCost(rate, collector, frother, airSquares)
  }

  feedValue(shown: Values): number {
    return COPPER_PRICE * this.feedRate(shown) * shown[this.at.grade]
  }

  steadyProfit(values: Values): number {
    this.settle(this.scratch, values)
    return profitOf(this.scratch)
  }

  private emptyBank(): BankState {
    return { feed: emptyStream(), chemistry: emptyCell().chemistry, cells: this.at.cells.map(emptyCell) }
  }

  private feedRate(values: Values): number {
    return (values[this.at.rate] * values[this.at.gate]) / 100
  }

  private takeOre({ chemistry }: BankState, values: Values): void {
    const { at } = this
    chemistry.demand = collectorDemand(values[at.grade], values[at.oxidised])
    chemistry.oxidised = values[at.oxidised] / 100
    chemistry.p80 = values[at.p80]
  }

  /** The steady state with every loop on its set-point. */
  private settle(bank: BankState, values: Values): void {
    const { at } = this
    fillFeed(bank.feed, this.feedRate(values), values[at.grade], values[at.p80])
    this.takeOre(bank, values)
    bank.chemistry.collector = values[at.collectorSetpoint]
    bank.chemistry.frother = values[at.frotherSetpoint]
    bank.cells.forEach((cell, i) => {
      cell.level = HEIGHT - values[at.depthSetpoint] / 100
      cell.air = values[at.airSetpoint]
      cell.sand = values[at.cells[i].sand] / 100
      Object.assign(cell.chemistry, bank.chemistry)
      updateKinetics(cell)
      settleCell(cell, i > 0 ? bank.cells[i - 1].tail : bank.feed)
    })
  }

  private writeLoopVariables({ cells, chemistry }: BankState, values: Values): void {
    const { at } = this
    values[at.collector] = chemistry.collector
    values[at.frother] = chemistry.frother
    for (let i = 0; i < cells.length; i++) {
      values[at.cells[i].depth] = Math.max(100 * (HEIGHT - cells[i].level), 0)
      values[at.cells[i].air] = cells[i].air
    }
  }

  private writeProducts(bank: BankState, values: Values): void {
    const { at } = this
    const tail = bank.cells[bank.cells.length - 1].tail.solids
    const solids = concentrateOf(bank, solidsIn)
    const copper = concentrateOf(bank, copperIn)
    const flowing = 60 * (solids + solidsIn(tail)) >= TRICKLE
    values[at.concentrateFlow] = 60 * solids
    values[at.concentrateGrade] = 60 * solids < TRICKLE ? NaN : (100 * copper) / solids
    values[at.tailGrade] = 60 * solidsIn(tail) < TRICKLE ? NaN : (100 * copperIn(tail)) / solidsIn(tail)
    values[at.recovery] = flowing ? (100 * copper) / (copper + copperIn(tail)) : NaN
    values[at.massPull] = flowing ? (100 * solids) / (solids + solidsIn(tail)) : NaN
    values[at.profit] = profitOf(bank)
  }
}

/** t/min of solids or of copper, over all the lips. */
function concentrateOf({ cells }: BankState, content: (classes: readonly number[]) => number): number {
  let sum = 0
  for (const cell of cells) sum += content(cell.concentrate)
  return sum
}

function profitOf(bank: BankState): number {
  const solids = concentrateOf(bank, solidsIn)
  const sales = solids > 0 ? concentrateValue(60 * solids, (100 * concentrateOf(bank, copperIn)) / solids) : 0
  let airSquares = 0
  for (const cell of bank.cells) airSquares += cell.air * cell.air
  const { collector, frother } = bank.chemistry
  return sales - runningCost(60 * solidsIn(bank.feed.solids), collector, frother, airSquares)
}

function mix(held: Chemistry, incoming: Chemistry, share: number): void {
  held.collector += share * (incoming.collector - held.collector)
  held.frother += share * (incoming.frother - held.frother)
  held.demand += share * (incoming.demand - held.demand)
  held.oxidised += share * (incoming.oxidised - held.oxidised)
  held.p80 += share * (incoming.p80 - held.p80)
}

/** What a camera over the lip reports. The colour runs from barren grey to brassy at 25 % Cu. */
function writeFrothCamera(cell: Cell, at: BankSlots['cells'][number], values: Values): void {
  const solids = solidsIn(cell.froth)
  values[at.speed] = Math.min((12 * cell.frothFlux) / frothDepth(cell), 60)
  values[at.bubble] = 20 * cell.bubble
  values[at.colour] = solids > 1e-6 ? Math.min((400 * copperIn(cell.froth)) / solids, 100) : 0
}

function orElse(reading: number, fallback: number): number {
  return Number.isNaN(reading) ? fallback : reading
}
