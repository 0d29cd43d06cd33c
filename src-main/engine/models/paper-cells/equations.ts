/** One cell of Li et al. (2017): eqs. 43 and 44 with Table I, in minutes, metres and kilograms. */
import { PUBLISHED, type Parameters } from './parameters'

/** The parameters of one cell. Pairs are for mineral and gangue. */
export interface CellDesign {
  area: number
  height: number
  /** Per minute. */
  flotation: readonly [number, number]
  drainage: readonly [number, number]
  /** L_cu: the copper in chalcopyrite. */
  copper: number
  /** M_r and N_r: what each grade and input adds to the economic benefit r. */
  price: Readonly<Record<'concentrate' | 'tail' | 'level' | 'feed', number>>
  /** m³/min, both fixed. */
  tailFlow: number
  concentrateFlow: number
  /** g_cp: the chalcopyrite in each class. */
  chalcopyrite: readonly [number, number]
}

export interface CellInputs {
  level: number
  /** m³/min. */
  feed: number
  /** X_a, in kg/m³ of mineral and of gangue. */
  concentration: readonly [number, number]
  /** A share of the flotation rates: 1 unless the air is failing. */
  aeration: number
}

/** Mineral and gangue in the pulp, then in the froth. */
export type Masses = [number, number, number, number]

export function designsOf(p: Parameters): CellDesign[] {
  return (['cell1', 'cell2'] as const).map((cell) => ({
    area: p['cell.area'],
    height: p['cell.height'],
    flotation: [p['rate.mineral'], p['rate.gangue']],
    drainage: [p['drainage.mineral'], p['drainage.gangue']],
    copper: p.copper,
    price: {
      concentrate: p['price.concentrate'],
      tail: cell === 'cell2' ? p['price.tail'] : 0,
      level: p['price.level'],
      feed: p['price.feed'],
    },
    tailFlow: p[`${cell}.tail.flow`],
    concentrateFlow: p[`${cell}.concentrate.flow`],
    chalcopyrite: [p[`${cell}.chalcopyrite`], p['gangue.chalcopyrite']],
  }))
}

const PUBLISHED_INPUTS: readonly CellInputs[] = [
  { level: 2.8, feed: 17, concentration: [0.1549, 3.0484], aeration: 1 },
  // Table I has no feed for this cell. These concentrations give its published equilibrium.
  { level: 2.5, feed: 12, concentration: [0.1851, 5.134], aeration: 1 },
]

/** The paper's own cells, each with the inputs of its equilibrium. */
export const CELLS = designsOf(PUBLISHED).map((design, i) => ({ ...design, nominal: PUBLISHED_INPUTS[i] }))

/** The shares of the pulp and of the froth that leave each minute. */
export function outflowRates(cell: CellDesign, level: number): { tail: number; lip: number } {
  return {
    tail: cell.tailFlow / (cell.area * level),
    lip: cell.concentrateFlow / (cell.area * (cell.height - level)),
  }
}

export function steadyMasses(cell: CellDesign, { level, feed, concentration, aeration }: CellInputs): Masses {
  const { tail, lip } = outflowRates(cell, level)
  const masses: Masses = [0, 0, 0, 0]
  for (let i = 0; i < 2; i++) {
    const frothPerPulp = (aeration * cell.flotation[i]) / (cell.drainage[i] + lip)
    masses[i] = (feed * concentration[i]) / (tail + lip * frothPerPulp)
    masses[i + 2] = frothPerPulp * masses[i]
  }
  return masses
}

/** Eq. 43 is stiff, but linear at fixed inputs, so each class is stepped exactly along its two modes. */
export function stepMasses(masses: Masses, cell: CellDesign, inputs: CellInputs, minutes: number): void {
  const { tail, lip } = outflowRates(cell, inputs.level)
  const steady = steadyMasses(cell, inputs)
  for (let i = 0; i < 2; i++) {
    const [up, down] = [inputs.aeration * cell.flotation[i], cell.drainage[i]]
    const [fromPulp, fromFroth] = [up + tail, down + lip]
    const gap = Math.sqrt((fromPulp - fromFroth) ** 2 + 4 * up * down)
    const fast = (fromPulp + fromFroth + gap) / 2
    const slow = (tail * fromFroth + up * lip) / fast
    const [fastLeft, slowLeft] = [Math.exp(-fast * minutes), Math.exp(-slow * minutes)]
    // exp(A t) = same · I + slope · A
    const slope = (slowLeft - fastLeft) / gap
    const same = slowLeft + slow * slope
    const [pulp, froth] = [masses[i] - steady[i], masses[i + 2] - steady[i + 2]]
    masses[i] = Math.max(steady[i] + same * pulp + slope * (down * froth - fromPulp * pulp), 0)
    masses[i + 2] = Math.max(steady[i + 2] + same * froth + slope * (up * pulp - fromFroth * froth), 0)
  }
}

/** kg of copper in so much mineral and gangue. */
export function copperIn({ copper, chalcopyrite }: CellDesign, mineral: number, gangue: number): number {
  return copper * (mineral * chalcopyrite[0] + gangue * chalcopyrite[1])
}

/** Below 10 g there is nothing to sample, so that a grade is a gap. */
export function isEmpty(solids: number): boolean {
  return solids < 0.01
}

/** Eq. 44, as a fraction. */
export function gradeOf(copper: number, solids: number): number {
  return isEmpty(solids) ? NaN : copper / solids
}

export function gradesOf(
  cell: CellDesign,
  [pulp, pulpGangue, froth, frothGangue]: Masses,
): { concentrate: number; tail: number } {
  return {
    concentrate: gradeOf(copperIn(cell, froth, frothGangue), froth + frothGangue),
    tail: gradeOf(copperIn(cell, pulp, pulpGangue), pulp + pulpGangue),
  }
}

export const LEAST_FEED = 3

/** The paper's r would pay for grades with no feed at all, so a cell's part fades below its least feed. */
export function benefitOf(
  { price }: CellDesign,
  concentrate: number,
  tail: number,
  level: number,
  feed: number,
): number {
  const whole = price.concentrate * concentrate + price.tail * tail + price.level * level + price.feed * feed
  return feed <= 0 ? 0 : Math.min(feed / LEAST_FEED, 1) * whole
}
