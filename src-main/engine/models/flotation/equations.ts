/** Flotation of three classes of particle: liberated, locked and gangue. Minutes, metres and tonnes. */
import { clamp } from '../../numerics/clamp'
import type { Parameters } from './parameters'

/** A number for each class. */
export type Classes = number[]

/** What the pulp carries from cell to cell, besides solids. */
export interface Chemistry {
  /** g/t */
  collector: number
  /** g/t */
  frother: number
  /** n: the ore's demand for collector, 1 at 0.9 % Cu with 5 % tarnished. */
  demand: number
  /** The share of the sulphide that is tarnished. */
  oxidised: number
  /** µm */
  p80: number
  /** The share of the ore that is new ore. */
  newOre: number
}

/** The conditions at which the parameters are stated. */
const AT = { air: 1.3, bubble: 1.1, depth: 0.25, p80: 150, grade: 0.9, tarnish: 0.05 }
/** Bounds for lean ore, without which the bank would float most of a barren feed. */
const LEANEST_SHARE_OF_NOMINAL = 0.55
const MOST_DOSE_ON_GANGUE = 90
/** Each class's rate and dose on new ore, as multiples of the plant's own: it floats more slowly, and takes more collector. */
const NEW_ORE = { rate: [1.1 / 1.5, 0.33 / 0.4, 0.0052 / 0.008], dose: [16 / 11, 26 / 19, 60 / 35] }

/** m: t/min of each class in `solids` t/min of ore. A coarser grind frees less of the copper. */
export function splitFeed(p: Parameters, solids: number, grade: number, p80: number, out: Classes): void {
  const liberated = clamp(p.liberation - p['liberation.slope'] * (p80 - AT.p80), 0, 1)
  const copper = solids * (grade - p['copper.gangue'])
  out[0] = (copper * liberated) / (p['copper.liberated'] - p['copper.gangue'])
  out[1] = (copper * (1 - liberated)) / (p['copper.locked'] - p['copper.gangue'])
  out[2] = solids - out[0] - out[1]
}

/** q: m³/min of pulp that carry `solids` t/min of ore. */
export function pulpFlow(p: Parameters, solids: number): number {
  return solids * (1 / p['ore.density'] + 100 / p['pulp.solids'] - 1)
}

/** m³ of pulp in a cell for each metre of level. */
export function pulpArea(p: Parameters): number {
  return (1 - 0.01 * p['pulp.gas']) * p['cell.area']
}

export function solidsIn(classes: Readonly<Classes>): number {
  return classes[0] + classes[1] + classes[2]
}

export function copperIn(p: Parameters, classes: Readonly<Classes>): number {
  return (
    0.01 *
    (classes[0] * p['copper.liberated'] + classes[1] * p['copper.locked'] + classes[2] * p['copper.gangue'])
  )
}

/** n: richer and more tarnished ore takes more collector. */
export function collectorDemand(p: Parameters, grade: number, tarnish: number, nominalGrade: number): number {
  const richness = Math.max(grade, LEANEST_SHARE_OF_NOMINAL * nominalGrade) / AT.grade
  return (richness * (1 + p['tarnish.demand'] * tarnish)) / (1 + p['tarnish.demand'] * AT.tarnish)
}

/** D: mm, in the pulp. */
export function bubbleSize(p: Parameters, frother: number): number {
  return p['bubble.smallest'] + p['bubble.growth'] * Math.exp((-3 * frother) / p['bubble.frother'])
}

/** kp: per minute, from pulp to froth. Copper's answer to collector levels off, while gangue's keeps rising. */
export function flotationRates(
  p: Parameters,
  air: number,
  bubble: number,
  chemistry: Chemistry,
  out: Classes,
): void {
  const { collector, frother, demand, oxidised, p80, newOre } = chemistry
  const surface = (air / AT.air) * (AT.bubble / bubble)
  const floatable = (1 - p['tarnish.rate'] * oxidised) * surface
  const dose = collector / demand
  const entrainment =
    (air / AT.air) ** p['gangue.air'] * (0.5 + frother / p['gangue.frother']) * (AT.p80 / p80)
  out[0] =
    p['rate.liberated'] * floatable * coverage(dose, p['dose.liberated'] * blend(NEW_ORE.dose[0], newOre))
  out[1] = p['rate.locked'] * floatable * coverage(dose, p['dose.locked'] * blend(NEW_ORE.dose[1], newOre))
  out[2] =
    p['rate.gangue'] *
    surface *
    entrainment *
    (1 + square(Math.min(dose, MOST_DOSE_ON_GANGUE) / (p['dose.gangue'] * blend(NEW_ORE.dose[2], newOre))))
  for (let i = 0; i < 3; i++) out[i] *= blend(NEW_ORE.rate[i], newOre)
}

/** ke: per minute, from froth back to pulp. Gangue drains fastest, so a deep froth is a clean one. */
export function drainageRate(p: Parameters, particleClass: number, depth: number): number {
  const relative = depth / AT.depth
  if (particleClass === 0) return p['drainage.liberated'] * relative
  if (particleClass === 1) return p['drainage.locked'] * relative
  return p['drainage.gangue'] * relative * relative ** (p['drainage.exponent'] - 1)
}

/** t·d: m/min. Divided by the froth's depth, it is the share of the froth that leaves each minute. */
export function frothFlux(p: Parameters, air: number, frother: number): number {
  const relative = air / p['air.peak']
  const airRecovery =
    p['air.recovery'] * ((2 * frother) / (frother + p['froth.frother'])) * relative * Math.exp(1 - relative)
  return 0.6 * airRecovery * air
}

/** $/h: the copper, less treatment and a penalty for a low grade. Nobody pays to have a concentrate taken away. */
export function concentrateValue(p: Parameters, tonnesPerHour: number, grade: number): number {
  const penalty = p['price.penalty'] * square(Math.max(p['price.penaltyBelow'] - grade, 0))
  return tonnesPerHour * Math.max(p['price.copper'] * grade - p['price.treatment'] - penalty, 0)
}

/** $/h for reagents, dosed in g/t, and for air, given as Σ J² over all the cells. */
export function runningCost(
  p: Parameters,
  tonnesPerHour: number,
  collector: number,
  frother: number,
  airSquares: number,
): number {
  const reagents = (p['price.collector'] * collector + p['price.frother'] * frother) / 1000
  return tonnesPerHour * reagents + p['price.air'] * airSquares
}

function blend(multiple: number, share: number): number {
  return 1 + share * (multiple - 1)
}

function coverage(dose: number, half: number): number {
  return square(dose) / (square(dose) + square(half))
}

function square(value: number): number {
  return value * value
}
