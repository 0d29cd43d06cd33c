/** The two cells side by side: neither feeds the other. */
import type { Tag } from '#shared/tag'
import type { Dynamics, Values } from '../../plants/model'
import { slotsOf } from '../../plants/plant'
import {
  benefitOf,
  copperIn,
  designsOf,
  gradeOf,
  gradesOf,
  isEmpty,
  outflowRates,
  steadyMasses,
  stepMasses,
  type CellDesign,
  type CellInputs,
  type Masses,
} from './equations'
import type { Parameters } from './parameters'

/** The paper's T₀. */
export const TICK_SECONDS = 60

const MASS_IDS = ['pulp.mineral', 'pulp.gangue', 'froth.mineral', 'froth.gangue']

const PLANT = {
  profit: 'profit',
  target: 'target',
  grade: 'concentrate.grade',
  recovery: 'recovery',
  gate: 'feed.gate',
}
const CELL = {
  concentrateSetpoint: 'concentrate',
  tailSetpoint: 'tail',
  concentrate: 'concentrate.grade',
  tail: 'tail.grade',
  level: 'level',
  feed: 'feed',
  levelIntegral: 'level.integral',
  feedIntegral: 'feed.integral',
  pulpLevel: 'pulp.level',
  flow: 'feed.flow',
  mineral: 'feed.mineral',
  gangue: 'feed.gangue',
  /** The other three follow it. */
  masses: MASS_IDS[0],
  recovery: 'recovery',
  delivery: 'feed.delivery',
  air: 'air',
}

interface Cell {
  design: CellDesign
  at: Record<keyof typeof CELL, number>
}

export class CellsDynamics implements Dynamics<Masses[]> {
  private readonly at: Record<keyof typeof PLANT, number>
  private readonly cells: Cell[]

  constructor(p: Parameters, tags: readonly Tag[]) {
    this.at = slotsOf({ tags }, PLANT)
    this.cells = designsOf(p).map((design, i) => ({ design, at: slotsOf({ tags }, CELL, `cell${i + 1}.`) }))
  }

  start(values: Values, given: ReadonlySet<string>): Masses[] {
    return this.cells.map((cell, i) => {
      const masses = steadyMasses(cell.design, this.inputsOf(cell, values))
      MASS_IDS.forEach((id, j) => {
        if (given.has(`cell${i + 1}.${id}`)) masses[j] = values[cell.at.masses + j]
      })
      return masses
    })
  }

  step(held: Masses[], values: Values): number {
    this.cells.forEach((cell, i) =>
      stepMasses(held[i], cell.design, this.inputsOf(cell, values), TICK_SECONDS / 60),
    )
    this.scan(held, values)
    return values[this.at.profit]
  }

  scan(held: readonly Masses[], values: Values): void {
    this.cells.forEach((cell, i) => {
      const { at, design } = cell
      const { level, feed } = this.inputsOf(cell, values)
      const { concentrate, tail } = gradesOf(design, held[i])
      values.set(held[i], at.masses)
      values[at.concentrate] = concentrate
      values[at.tail] = tail
      values[at.pulpLevel] = level
      values[at.flow] = feed
    })
    this.derive(values)
  }

  /** Recovery is the share of the copper leaving that leaves over the lips. Eq. 45 does not balance. */
  derive(values: Values): void {
    let [benefit, floated, lost, frothCopper, frothSolids] = [0, 0, 0, 0, 0]
    for (const { design, at } of this.cells) {
      const first = at.masses
      const [pulp, froth] = [values[first] + values[first + 1], values[first + 2] + values[first + 3]]
      const inPulp = copperIn(design, values[first], values[first + 1])
      const inFroth = copperIn(design, values[first + 2], values[first + 3])
      const [noPulp, noFroth] = [isEmpty(pulp), isEmpty(froth)]
      const { tail, lip } = outflowRates(design, values[at.pulpLevel])
      values[at.recovery] = noPulp ? NaN : (100 * lip * inFroth) / (lip * inFroth + tail * inPulp)
      benefit += benefitOf(
        design,
        noFroth ? 0 : values[at.concentrate],
        noPulp ? 0 : values[at.tail],
        values[at.pulpLevel],
        values[at.flow],
      )
      floated += noPulp ? 0 : lip * inFroth
      lost += noPulp ? 0 : tail * inPulp
      frothCopper += inFroth
      frothSolids += froth
    }
    values[this.at.profit] = benefit
    values[this.at.grade] = gradeOf(frothCopper, frothSolids)
    values[this.at.recovery] = (100 * floated) / (floated + lost)
  }

  /** A cell's two grades cannot be set apart, so the set-points follow from its level and feed, and not they from them. */
  settle(values: Values): void {
    this.scan(this.start(values, new Set()), values)
    for (const { at } of this.cells) {
      values[at.concentrateSetpoint] = values[at.concentrate]
      values[at.tailSetpoint] = values[at.tail]
      values[at.levelIntegral] = values[at.level]
      values[at.feedIntegral] = values[at.feed]
    }
    values[this.at.target] = values[this.at.profit]
  }

  private inputsOf({ at }: Cell, values: Values): CellInputs {
    return {
      level: values[at.level],
      feed: (values[at.feed] * values[this.at.gate] * values[at.delivery]) / 1e4,
      concentration: [values[at.mineral], values[at.gangue]],
      aeration: values[at.air] / 100,
    }
  }
}
