/** The bank: cells in series, with the air and reagent flows that feed them. Rows are alike, so one is stepped. */
import { UserError } from '#shared/errors'
import { formatNumber } from '#shared/format'
import type { Tag } from '#shared/tag'
import { clamp } from '../../numerics/clamp'
import type { Bend, Dynamics, Values } from '../../plants/model'
import { writeCamera } from './camera'
import {
  emptyCell,
  emptyStream,
  frothDepth,
  pulpVolume,
  settleCell,
  spillFlow,
  stepCell,
  tailCapacity,
  updateKinetics,
  type Cell,
  type Stream,
} from './cell'
import {
  collectorDemand,
  concentrateValue,
  copperIn,
  pulpFlow,
  runningCost,
  solidsIn,
  splitFeed,
  type Chemistry,
} from './equations'
import { checkResidence, sizeHydraulics, type Hydraulics } from './hydraulics'
import type { Parameters } from './parameters'
import { bankSlots, type BankSlots } from './slots'

export const TICK_SECONDS = 5
export const SCAN_SECONDS = 30

/** The share of a change that a flow makes in one tick, for lags of 15 s and 30 s. */
const AIR_RESPONSE = 1 - Math.exp(-TICK_SECONDS / 15)
const REAGENT_RESPONSE = 1 - Math.exp(-TICK_SECONDS / 30)
/** The share of the nominal feed below which a stream cannot be sampled, so that its grade is a gap. */
const TRICKLE = 1 / 1500
/** Below this ratio of concentrate to feed grade, the two-product formula divides noise by noise. */
const LEAST_UPGRADE = 3
/** %: a bank that floats more of its feed than this is no rougher. */
const MOST_MASS_PULL = 50

export interface BankState {
  /** To one row. */
  feed: Stream
  /** Of the feed, as dosed. */
  chemistry: Chemistry
  cells: Cell[]
}

export class BankDynamics implements Dynamics<BankState> {
  private readonly at: BankSlots
  private readonly hydraulics: Hydraulics
  /** Flows at 100 % output, which are the tops of their meters' ranges. The pumps are paced by the feed. */
  private readonly full: { collector: number; frother: number; air: number[] }
  /** t/h */
  private readonly trickle: number
  private readonly nominalGrade: number
  private readonly scratch: BankState
  private readonly inCell: Values

  constructor(
    private readonly p: Parameters,
    tags: readonly Tag[],
    private readonly bend: Bend,
  ) {
    const at = (this.at = bankSlots(tags, p.cells))
    const top = (slot: number): number => tags[slot].range[1]
    this.hydraulics = sizeHydraulics(p, tags[at.rate].nominal)
    this.full = {
      collector: top(at.collector),
      frother: top(at.frother),
      air: at.cells.map(({ air }) => top(air)),
    }
    this.trickle = TRICKLE * tags[at.rate].nominal
    this.nominalGrade = tags[at.grade].nominal
    this.scratch = this.emptyBank()
    this.inCell = new Float64Array(tags.length)
  }

  start(values: Values, given: ReadonlySet<string>): BankState {
    const { at, full } = this
    const bank = this.emptyBank()
    if (values[at.gate] === 0) return bank
    this.settleBank(bank, values)
    const place = (slot: number, id: string, share: number): void => {
      if (!given.has(id)) values[slot] = clamp(100 * share, 0, 100)
    }
    place(at.collectorPump, 'collector.pump', bank.chemistry.collector / full.collector)
    place(at.frotherPump, 'frother.pump', bank.chemistry.frother / full.frother)
    bank.cells.forEach((cell, i) => {
      place(at.cells[i].airValve, `cell${i + 1}.air.valve`, cell.air / full.air[i])
      place(
        at.cells[i].valve,
        `cell${i + 1}.valve`,
        cell.tail.volume / tailCapacity(this.hydraulics, cell, cell.level),
      )
    })
    return bank
  }

  step(bank: BankState, values: Values): number {
    const { p, at, full, hydraulics } = this
    const { cells, chemistry } = bank
    this.takeFeed(bank, values)
    const collector = (full.collector * values[at.collectorPump] * values[at.collectorDelivery]) / 1e4
    const frother = (full.frother * values[at.frotherPump] * values[at.frotherDelivery]) / 1e4
    chemistry.collector += REAGENT_RESPONSE * (collector - chemistry.collector)
    chemistry.frother += REAGENT_RESPONSE * (frother - chemistry.frother)
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i]
      const air = (full.air[i] * values[at.cells[i].airValve] * values[at.blower]) / 1e4
      cell.air += AIR_RESPONSE * (air - cell.air)
      // The last cell discharges into a box that follows its level.
      const nextLevel = i + 1 < cells.length ? cells[i + 1].level : cell.level
      const tailFlow = (values[at.cells[i].valve] / 100) * tailCapacity(hydraulics, cell, nextLevel)
      const feed = i > 0 ? cells[i - 1].tail : bank.feed
      stepCell(p, cell, feed, tailFlow, spillFlow(p, hydraulics, cell), TICK_SECONDS / 60)
    }
    this.writeLoopVariables(bank, values)
    return this.profitOf(bank)
  }

  scan(bank: BankState, values: Values): void {
    const { p, at } = this
    const { cells } = bank
    this.takeOre(bank, values)
    // From the tail end, so that each cell takes what its neighbour held before this scan.
    for (let i = cells.length - 1; i >= 0; i--) {
      const cell = cells[i]
      const inflow = i > 0 ? cells[i - 1].tail.volume : bank.feed.volume
      const renewed = Math.min((inflow * SCAN_SECONDS) / 60 / pulpVolume(p, cell), 1)
      mix(cell.chemistry, i > 0 ? cells[i - 1].chemistry : bank.chemistry, renewed)
      cell.sand = values[at.cells[i].sand] / 100
      updateKinetics(p, cell, this.bend(this.conditionsIn(cell, values)))
      writeCamera(p, cell, at.cells[i], values)
    }
    this.writeLoopVariables(bank, values)
    this.writeProducts(bank, values)
  }

  /** The two-product formula, as a metallurgist would use it. Where the assays cannot, the flow meter gives the pull. */
  derive(shown: Values): void {
    const { p, at, trickle } = this
    const rate = this.feedRate(shown)
    const feed = shown[at.grade]
    const concentrate = shown[at.concentrateGrade]
    const tail = shown[at.tailGrade]
    const pulling = !(shown[at.concentrateFlow] < trickle)
    const assayed = concentrate > LEAST_UPGRADE * feed ? (feed - tail) / (concentrate - tail) : NaN
    const share = orElse(assayed, shown[at.concentrateFlow] / rate)
    const pull = rate < trickle ? NaN : pulling ? clamp(share, 0, 1) : 0
    shown[at.massPull] = 100 * pull
    shown[at.recovery] = pull === 0 ? 0 : Math.min((100 * pull * concentrate) / feed, 100)
    let airSquares = 0
    for (const cell of at.cells) airSquares += orElse(shown[cell.air], shown[at.airSetpoint]) ** 2
    const collector = orElse(shown[at.collector], shown[at.collectorSetpoint])
    const frother = orElse(shown[at.frother], shown[at.frotherSetpoint])
    const sales = rate < trickle || pull === 0 ? 0 : concentrateValue(p, rate * pull, concentrate)
    shown[at.profit] = sales - runningCost(p, rate, collector, frother, p.rows * airSquares)
  }

  settle(values: Values): void {
    const { at } = this
    const bank = this.start(values, new Set())
    this.scan(bank, values)
    checkResidence(this.p, values[at.rate], bank.cells[0].level)
    if (values[at.massPull] <= MOST_MASS_PULL && values[at.profit] > 0) return
    const [pull, grade] = [formatNumber(values[at.massPull]), formatNumber(values[at.concentrateGrade], 1)]
    throw new UserError(
      `At its nominal set-points the plant would float ${pull} % of its feed, at ${grade} % Cu` +
        `${values[at.profit] > 0 ? '' : ', and lose money'}. ` +
        'Check the feed rate, the sizes and the prices, or give it a deeper froth, less air or less collector.',
    )
  }

  /** The copper that the meters and assays find in the products, against what they find in the feed. */
  imbalance(shown: Values): number {
    const { at } = this
    const [rate, floated] = [this.feedRate(shown), shown[at.concentrateFlow]]
    const leaving = floated * shown[at.concentrateGrade] + (rate - floated) * shown[at.tailGrade]
    return rate < this.trickle ? NaN : leaving / (rate * shown[at.grade]) - 1
  }

  feedValue(shown: Values): number {
    return this.p['price.copper'] * this.feedRate(shown) * shown[this.at.grade]
  }

  steadyProfit(values: Values): number {
    this.settleBank(this.scratch, values)
    return this.profitOf(this.scratch)
  }

  /** Version 1 knew no new ore. */
  upgrade(state: unknown): BankState {
    const bank = state as BankState
    for (const { chemistry } of [bank, ...bank.cells]) chemistry.newOre = 0
    return bank
  }

  private emptyBank(): BankState {
    return { feed: emptyStream(), chemistry: emptyCell().chemistry, cells: this.at.cells.map(emptyCell) }
  }

  /** t/h to all the rows. */
  private feedRate(values: Values): number {
    return (values[this.at.rate] * values[this.at.gate]) / 100
  }

  private takeFeed({ feed }: BankState, values: Values): void {
    const { p, at } = this
    const solids = this.feedRate(values) / (60 * p.rows)
    splitFeed(p, solids, values[at.grade], values[at.p80], feed.solids)
    feed.volume = pulpFlow(p, solids)
  }

  private takeOre({ chemistry }: BankState, values: Values): void {
    const { p, at } = this
    chemistry.oxidised = values[at.oxidised] / 100
    chemistry.demand = collectorDemand(p, values[at.grade], chemistry.oxidised, this.nominalGrade)
    chemistry.p80 = values[at.p80]
    chemistry.newOre = values[at.newOre] / 100
  }

  /** What a cell really meets, in the places of the tags that a bend reads. */
  private conditionsIn(cell: Cell, values: Values): Values {
    const { at, inCell } = this
    inCell[at.rate] = this.feedRate(values)
    inCell[at.grade] = values[at.grade]
    inCell[at.oxidised] = 100 * cell.chemistry.oxidised
    inCell[at.p80] = cell.chemistry.p80
    inCell[at.depthSetpoint] = 100 * frothDepth(this.p, cell)
    inCell[at.airSetpoint] = cell.air
    inCell[at.collectorSetpoint] = cell.chemistry.collector
    inCell[at.frotherSetpoint] = cell.chemistry.frother
    return inCell
  }

  /** The steady state with every loop on its set-point. */
  private settleBank(bank: BankState, values: Values): void {
    const { p, at } = this
    this.takeFeed(bank, values)
    this.takeOre(bank, values)
    bank.chemistry.collector = values[at.collectorSetpoint]
    bank.chemistry.frother = values[at.frotherSetpoint]
    const bent = this.bend(values)
    bank.cells.forEach((cell, i) => {
      cell.level = p['cell.height'] - values[at.depthSetpoint] / 100
      cell.air = values[at.airSetpoint]
      cell.sand = values[at.cells[i].sand] / 100
      Object.assign(cell.chemistry, bank.chemistry)
      updateKinetics(p, cell, bent)
      settleCell(p, cell, i > 0 ? bank.cells[i - 1].tail : bank.feed)
    })
  }

  private writeLoopVariables({ cells, chemistry }: BankState, values: Values): void {
    const { p, at } = this
    values[at.collector] = chemistry.collector
    values[at.frother] = chemistry.frother
    for (let i = 0; i < cells.length; i++) {
      values[at.cells[i].depth] = Math.max(100 * (p['cell.height'] - cells[i].level), 0)
      values[at.cells[i].air] = cells[i].air
    }
  }

  private writeProducts(bank: BankState, values: Values): void {
    const { p, at, trickle } = this
    const perHour = 60 * p.rows
    const tail = bank.cells[bank.cells.length - 1].tail.solids
    const [tailSolids, tailCopper] = [perHour * solidsIn(tail), perHour * copperIn(p, tail)]
    const { solids, copper } = this.concentrateOf(bank)
    const flowing = solids + tailSolids >= trickle
    values[at.concentrateFlow] = solids
    values[at.concentrateGrade] = solids < trickle ? NaN : (100 * copper) / solids
    values[at.tailGrade] = tailSolids < trickle ? NaN : (100 * tailCopper) / tailSolids
    values[at.recovery] = flowing ? (100 * copper) / (copper + tailCopper) : NaN
    values[at.massPull] = flowing ? (100 * solids) / (solids + tailSolids) : NaN
    values[at.profit] = this.profitOf(bank)
  }

  /** t/h over all the lips of all the rows. */
  private concentrateOf({ cells }: BankState): { solids: number; copper: number } {
    const { p } = this
    let solids = 0
    let copper = 0
    for (const { concentrate } of cells) {
      solids += solidsIn(concentrate)
      copper += copperIn(p, concentrate)
    }
    return { solids: 60 * p.rows * solids, copper: 60 * p.rows * copper }
  }

  private profitOf(bank: BankState): number {
    const { p } = this
    const { solids, copper } = this.concentrateOf(bank)
    const sales = solids > 0 ? concentrateValue(p, solids, (100 * copper) / solids) : 0
    let airSquares = 0
    for (const { air } of bank.cells) airSquares += air * air
    const { collector, frother } = bank.chemistry
    return sales - p.rows * runningCost(p, 60 * solidsIn(bank.feed.solids), collector, frother, airSquares)
  }
}

function mix(held: Chemistry, incoming: Chemistry, share: number): void {
  held.collector += share * (incoming.collector - held.collector)
  held.frother += share * (incoming.frother - held.frother)
  held.demand += share * (incoming.demand - held.demand)
  held.oxidised += share * (incoming.oxidised - held.oxidised)
  held.p80 += share * (incoming.p80 - held.p80)
  held.newOre += share * (incoming.newOre - held.newOre)
}

function orElse(reading: number, fallback: number): number {
  return Number.isNaN(reading) ? fallback : reading
}
