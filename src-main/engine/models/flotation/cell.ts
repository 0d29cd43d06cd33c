/** One flotation cell: the pulp and froth balances, stepped in time or solved for their steady state. */
import {
  bubbleSize,
  drainageRate,
  flotationRates,
  frothFlux,
  pulpArea,
  type Chemistry,
  type Classes,
} from './equations'
import type { Hydraulics } from './hydraulics'
import type { Parameters } from './parameters'

/** m: below this level the tail valve starts to draw air. */
const OUTLET_HEIGHT = 0.3
const THINNEST_FROTH = 0.01

/** A flow of pulp. */
export interface Stream {
  /** t/min */
  solids: Classes
  /** m³/min */
  volume: number
}

export interface Cell {
  level: number
  /** cm/s */
  air: number
  /** Fraction. */
  sand: number
  chemistry: Chemistry
  /** t */
  pulp: Classes
  froth: Classes
  /** These three follow from the air and the chemistry, and are worked out once a scan. */
  flotation: Classes
  frothFlux: number
  bubble: number
  tail: Stream
  /** t/min over the lip, spilled pulp included. */
  concentrate: Classes
}

const none = (): Classes => [0, 0, 0]

export function emptyStream(): Stream {
  return { solids: none(), volume: 0 }
}

export function emptyCell(): Cell {
  const chemistry = { collector: 0, frother: 0, demand: 1, oxidised: 0, p80: 150, newOre: 0 }
  const masses = { pulp: none(), froth: none(), flotation: none(), concentrate: none() }
  return { level: 0, air: 0, sand: 0, chemistry, ...masses, frothFlux: 0, bubble: 0, tail: emptyStream() }
}

export function frothDepth(p: Parameters, cell: Cell): number {
  return Math.max(p['cell.height'] - cell.level, THINNEST_FROTH)
}

/** Sand takes up room that the pulp would use. */
export function pulpVolume(p: Parameters, cell: Cell): number {
  return pulpArea(p) * Math.max(cell.level, 0.01) * (1 - 0.4 * cell.sand)
}

/** `bent` holds a fitted site's factors on the rates of copper and of gangue. */
export function updateKinetics(p: Parameters, cell: Cell, bent: Float64Array): void {
  cell.bubble = bubbleSize(p, cell.chemistry.frother)
  cell.frothFlux = frothFlux(p, cell.air, cell.chemistry.frother)
  flotationRates(p, cell.air, cell.bubble, cell.chemistry, cell.flotation)
  cell.flotation[0] *= bent[0]
  cell.flotation[1] *= bent[0]
  cell.flotation[2] *= bent[1]
}

/** m³/min through the tail valve when fully open. */
export function tailCapacity({ step, valve }: Hydraulics, cell: Cell, nextLevel: number): number {
  const head = Math.max(cell.level - nextLevel + step, 0)
  return valve * (1 - 0.7 * cell.sand) * Math.sqrt(head) * Math.min(cell.level / OUTLET_HEIGHT, 1)
}

/** m³/min of pulp over the lip. */
export function spillFlow(p: Parameters, { weir }: Hydraulics, cell: Cell): number {
  return weir * Math.max(cell.level - (p['cell.height'] - THINNEST_FROTH), 0)
}

/** Backward Euler on each pulp and froth pair, which conserves mass exactly, and an explicit level. */
export function stepCell(
  p: Parameters,
  cell: Cell,
  feed: Stream,
  tailFlow: number,
  spill: number,
  minutes: number,
): void {
  const { pulp, froth, flotation, tail, concentrate } = cell
  const depth = frothDepth(p, cell)
  const perVolume = 1 / pulpVolume(p, cell)
  const overLip = cell.frothFlux / depth
  let floated = 0
  for (let i = 0; i < 3; i++) {
    const up = minutes * flotation[i]
    const down = minutes * drainageRate(p, i, depth)
    const pulpLoss = 1 + up + minutes * (tailFlow + spill) * perVolume
    const frothLoss = 1 + down + minutes * overLip
    const fedPulp = pulp[i] + minutes * feed.solids[i]
    const perDeterminant = 1 / (pulpLoss * frothLoss - up * down)
    pulp[i] = (frothLoss * fedPulp + down * froth[i]) * perDeterminant
    froth[i] = (up * fedPulp + pulpLoss * froth[i]) * perDeterminant
    tail.solids[i] = pulp[i] * tailFlow * perVolume
    concentrate[i] = overLip * froth[i] + pulp[i] * spill * perVolume
    floated += overLip * froth[i]
  }
  tail.volume = tailFlow
  const netFlow = feed.volume - tailFlow - spill - floated / p['concentrate.solids']
  cell.level = Math.max(cell.level + (minutes * netFlow) / pulpArea(p), 0)
}

const frothPerPulp = none()

/** Puts a cell at the steady state for its feed, level and kinetics. */
export function settleCell(p: Parameters, cell: Cell, feed: Stream): void {
  const { pulp, froth, flotation, tail, concentrate } = cell
  const depth = frothDepth(p, cell)
  const overLip = cell.frothFlux / depth
  for (let i = 0; i < 3; i++) frothPerPulp[i] = flotation[i] / (drainageRate(p, i, depth) + overLip)
  tail.volume = feed.volume
  // The tail flow is what the concentrate leaves, and the concentrate depends a little on the tail flow.
  for (let pass = 0, change = Infinity; pass < 50 && change > 1e-11; pass++) {
    const washout = tail.volume / pulpVolume(p, cell)
    let floated = 0
    for (let i = 0; i < 3; i++) {
      pulp[i] = feed.solids[i] > 0 ? feed.solids[i] / (washout + overLip * frothPerPulp[i]) : 0
      froth[i] = frothPerPulp[i] * pulp[i]
      tail.solids[i] = washout * pulp[i]
      concentrate[i] = overLip * froth[i]
      floated += concentrate[i]
    }
    const tailFlow = Math.max(feed.volume - floated / p['concentrate.solids'], 0)
    change = Math.abs(tailFlow - tail.volume)
    tail.volume = tailFlow
  }
}
