/** One flotation cell: pulp and froth balances for three classes of particle. Minutes, metres, tonnes. */

const AREA = 53.2
export const HEIGHT = 3.2
const GAS_HOLDUP = 0.12
/** m³ of pulp per metre of level. */
const PULP_AREA = (1 - GAS_HOLDUP) * AREA
/** t of solids per m³ of concentrate. */
const CONCENTRATE_SOLIDS = 0.35
/** m³/min per √m of head, through an open tail valve. */
const VALVE_COEFFICIENT = 80.53
/** m, from one cell's floor down to the next. */
const STEP_HEIGHT = 0.6
/** m: below this level the tail valve starts to draw air. */
const OUTLET_HEIGHT = 0.3
const THINNEST_FROTH = 0.01
/** m³/min per metre of pulp above the lip. */
const WEIR_COEFFICIENT = 400

/** Copper fractions of the classes: liberated, locked and gangue. */
export const COPPER = [0.346, 0.08, 0.0002] as const

/** What the pulp carries from cell to cell, besides solids. */
export interface Chemistry {
  /** g/t */
  collector: number
  /** g/t */
  frother: number
  /** The ore's demand for collector, 1 at the nominal ore. */
  demand: number
  /** Fraction. */
  oxidised: number
  /** µm */
  p80: number
}

/** A flow of pulp. */
export interface Stream {
  /** t/min of each class. */
  solids: number[]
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
  /** t of each class. */
  pulp: number[]
  froth: number[]
  /** Per minute, from pulp to froth. */
  flotation: number[]
  /** m/min: divided by the froth depth, the share of the froth that leaves each minute. */
  frothFlux: number
  /** mm, in the pulp. */
  bubble: number
  tail: Stream
  /** t/min of each class over the lip, spilled pulp included. */
  concentrate: number[]
}

/** Not quite zero, so that V8 stores these as doubles from the outset. */
const triple = (): number[] => [-0, -0, -0]

export function emptyStream(): Stream {
  return { solids: triple(), volume: 0 }
}

export function emptyCell(): Cell {
  const chemistry = { collector: 0, frother: 0, demand: 1, oxidised: 0, p80: 150 }
  const masses = { pulp: triple(), froth: triple(), flotation: triple(), concentrate: triple() }
  return { level: 0, air: 0, sand: 0, chemistry, ...masses, frothFlux: 0, bubble: 0, tail: emptyStream() }
}

export function frothDepth(cell: Cell): number {
  return Math.max(HEIGHT - cell.level, THINNEST_FROTH)
}

/** Sand takes up room that the pulp would use. */
export function pulpVolume(cell: Cell): number {
  return PULP_AREA * Math.max(cell.level, 0.01) * (1 - 0.4 * cell.sand)
}

/** Works out the rates that follow from the air and the chemistry. */
export function updateKinetics(cell: Cell): void {
  const { collector, frother, demand, oxidised, p80 } = cell.chemistry
  const air = cell.air / 1.3
  cell.bubble = 0.9 + 2.2 * Math.exp((-3 * frother) / 25)
  const surfaceFlux = (air * 1.1) / cell.bubble
  const floatable = (1 - 0.8 * oxidised) * surfaceFlux
  const dose = (collector / demand) * (collector / demand)
  cell.flotation[0] = (1.5 * floatable * dose) / (dose + 11 * 11)
  cell.flotation[1] = (0.4 * floatable * dose) / (dose + 19 * 19)
  cell.flotation[2] =
    0.008 * surfaceFlux * air ** 0.85 * (0.5 + frother / 40) * (1 + dose / (35 * 35)) * (150 / p80)
  const airRecovery = ((0.3 * 2 * frother) / (frother + 20)) * air * Math.exp(1 - air)
  cell.frothFlux = 0.6 * airRecovery * cell.air
}

/** Per minute, from froth back to pulp. Gangue drains fastest, so a deep froth is a clean one. */
function drainage(particleClass: number, depth: number): number {
  const relative = depth / 0.25
  return particleClass === 0
    ? 0.8 * relative
    : particleClass === 1
      ? 1.6 * relative
      : 6 * relative * Math.sqrt(relative)
}

/** m³/min through the tail valve when fully open. */
export function tailCapacity(cell: Cell, nextLevel: number): number {
  const head = Math.max(cell.level - nextLevel + STEP_HEIGHT, 0)
  return VALVE_COEFFICIENT * (1 - 0.7 * cell.sand) * Math.sqrt(head) * Math.min(cell.level / OUTLET_HEIGHT, 1)
}

/** Backward Euler on each pulp and froth pair, which conserves mass exactly, and an explicit level. */
export function stepCell(cell: Cell, feed: Stream, tailFlow: number, minutes: number): void {
  const { pulp, froth, flotation, tail, concentrate } = cell
  const depth = frothDepth(cell)
  const perVolume = 1 / pulpVolume(cell)
  const spillFlow = WEIR_COEFFICIENT * Math.max(cell.level - (HEIGHT - THINNEST_FROTH), 0)
  const overLip = cell.frothFlux / depth
  let floated = 0
  for (let i = 0; i < 3; i++) {
    const up = minutes * flotation[i]
    const down = minutes * drainage(i, depth)
    const pulpLoss = 1 + up + minutes * (tailFlow + spillFlow) * perVolume
    const frothLoss = 1 + down + minutes * overLip
    const fedPulp = pulp[i] + minutes * feed.solids[i]
    const perDeterminant = 1 / (pulpLoss * frothLoss - up * down)
    pulp[i] = (frothLoss * fedPulp + down * froth[i]) * perDeterminant
    froth[i] = (up * fedPulp + pulpLoss * froth[i]) * perDeterminant
    tail.solids[i] = pulp[i] * tailFlow * perVolume
    concentrate[i] = overLip * froth[i] + pulp[i] * spillFlow * perVolume
    floated += overLip * froth[i]
  }
  tail.volume = tailFlow
  const netFlow = feed.volume - tailFlow - spillFlow - floated / CONCENTRATE_SOLIDS
  cell.level = Math.max(cell.level + (minutes * netFlow) / PULP_AREA, 0)
}

/** Puts a cell at the steady state for its feed, level and kinetics. */
export function settleCell(cell: Cell, feed: Stream): void {
  const { pulp, froth, flotation, tail, concentrate } = cell
  const depth = frothDepth(cell)
  const overLip = cell.frothFlux / depth
  tail.volume = feed.volume
  // The tail flow is what the concentrate leaves, and the concentrate depends a little on the tail flow.
  for (let pass = 0, change = Infinity; pass < 50 && change > 1e-11; pass++) {
    const washout = tail.volume / pulpVolume(cell)
    let floated = 0
    for (let i = 0; i < 3; i++) {
      const frothPerPulp = flotation[i] / (drainage(i, depth) + overLip)
      pulp[i] = feed.solids[i] > 0 ? feed.solids[i] / (washout + overLip * frothPerPulp) : 0
      froth[i] = frothPerPulp * pulp[i]
      tail.solids[i] = washout * pulp[i]
      concentrate[i] = overLip * froth[i]
      floated += concentrate[i]
    }
    const tailFlow = Math.max(feed.volume - floated / CONCENTRATE_SOLIDS, 0)
    change = Math.abs(tailFlow - tail.volume)
    tail.volume = tailFlow
  }
}
