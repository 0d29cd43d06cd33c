/** The two cells side by side: neither feeds the other. */
import { slotsOf, type Dynamics, type Values } from '../plant'
import {
  benefitOf,
  CELLS,
  copperIn,
  gradeOf,
  gradesOf,
  isEmpty,
  outflowRates,
  steadyMasses,
  stepMasses,
  type CellInputs,
  type Masses,
} from './cell'
import { CELL_NUMBERS, TAGS } from './tags'

/** The paper's T₀. */
export const TICK_SECONDS = 60

const MASS_IDS = ['pulp.mineral', 'pulp.gangue', 'froth.mineral', 'froth.gangue']

const AT = slotsOf(
  { tags: TAGS },
  { profit: 'profit', grade: 'concentrate.grade', recovery: 'recovery', gate: 'feed.gate' },
)
const CELL_AT = CELL_NUMBERS.map((n) =>
  slotsOf(
    { tags: TAGS },
    {
      concentrate: 'concentrate.grade',
      tail: 'tail.grade',
      level: 'level',
      feed: 'feed',
      pulpLevel: 'pulp.level',
      flow: 'feed.flow',
      mineral: 'feed.mineral',
      gangue: 'feed.gangue',
      /** The other three follow it. */
      masses: MASS_IDS[0],
      recovery: 'recovery',
      delivery: 'feed.delivery',
      air: 'air',
    },
    `cell${n}.`,
  ),
)

function inputsOf(i: number, values: Values): CellInputs {
  const at = CELL_AT[i]
  return {
    level: values[at.level],
    feed: (values[at.feed] * values[AT.gate] * values[at.delivery]) / 1e4,
    concentration: [values[at.mineral], values[at.gangue]],
    aeration: values[at.air] / 100,
  }
}

function publish(cells: readonly Masses[], values: Values): void {
  cells.forEach((masses, i) => {
    const at = CELL_AT[i]
    const { level, feed } = inputsOf(i, values)
    const { concentrate, tail } = gradesOf(CELLS[i], masses)
    values.set(masses, at.masses)
    values[at.concentrate] = concentrate
    values[at.tail] = tail
    values[at.pulpLevel] = level
    values[at.flow] = feed
  })
  derive(values)
}

/** Recovery is the share of the copper leaving that leaves over the lips. Eq. 45 does not balance. */
function derive(values: Values): void {
  let [benefit, floated, lost, frothCopper, frothSolids] = [0, 0, 0, 0, 0]
  CELLS.forEach((cell, i) => {
    const at = CELL_AT[i]
    const first = at.masses
    const [pulp, froth] = [values[first] + values[first + 1], values[first + 2] + values[first + 3]]
    const inPulp = copperIn(cell, values[first], values[first + 1])
    const inFroth = copperIn(cell, values[first + 2], values[first + 3])
    const [noPulp, noFroth] = [isEmpty(pulp), isEmpty(froth)]
    const { tail, lip } = outflowRates(cell, values[at.pulpLevel])
    values[at.recovery] = noPulp ? NaN : (100 * lip * inFroth) / (lip * inFroth + tail * inPulp)
    benefit += benefitOf(
      i,
      noFroth ? 0 : values[at.concentrate],
      noPulp ? 0 : values[at.tail],
      values[at.pulpLevel],
      values[at.flow],
    )
    floated += noPulp ? 0 : lip * inFroth
    lost += noPulp ? 0 : tail * inPulp
    frothCopper += inFroth
    frothSolids += froth
  })
  values[AT.profit] = benefit
  values[AT.grade] = gradeOf(frothCopper, frothSolids)
  values[AT.recovery] = (100 * floated) / (floated + lost)
}

export const cellDynamics: Dynamics<Masses[]> = {
  start(values, given) {
    return CELLS.map((cell, i) => {
      const masses = steadyMasses(cell, inputsOf(i, values))
      MASS_IDS.forEach((id, j) => {
        if (given.has(`cell${i + 1}.${id}`)) masses[j] = values[CELL_AT[i].masses + j]
      })
      return masses
    })
  },
  step(cells, values) {
    cells.forEach((masses, i) => stepMasses(masses, CELLS[i], inputsOf(i, values), TICK_SECONDS / 60))
    publish(cells, values)
    return values[AT.profit]
  },
  scan: publish,
  derive,
}
