import { UserError } from '#shared/errors'
import { smallestAttenuation } from '../../engine/learning/q-learning/riccati'
import { bundledPlant } from '../../engine/plants/registry'
import { checkInRange } from '../../engine/simulation/validation'
import { PAPER, paperGame } from './paper-game'

const CELL_STATES = ['mineral in pulp', 'gangue in pulp', 'mineral in froth', 'gangue in froth']
const ofEachCell = (names: string[]): string[] =>
  [1, 2].flatMap((n) => names.map((name) => `Cell ${n} ${name}`))

export interface RiccatiAnswer {
  minutes: number
  gamma: number
  smallestGamma: number
  /** What X holds, in order. */
  states: string[]
  /** w = −K₁ X and χ = −K₂ X, and the game is worth Xᵀ P X. */
  K1: number[][]
  K2: number[][]
  P: number[][]
}

/** The model-based answer to the paper's game, for any period and γ. */
export function solvePaperGame(minutes = PAPER.minutes, gamma = PAPER.gamma): RiccatiAnswer {
  checkInRange(minutes, {
    label: 'A period',
    range: bundledPlant('flotation-cells').supervisorMinutes.range,
    unit: 'min',
  })
  if (!Number.isInteger(minutes)) throw new UserError('A period must be a whole number of minutes.')
  checkInRange(gamma, { label: 'A γ', range: [1e-6, 1e6], unit: '' })
  const { model, criterion, exact } = paperGame(minutes, gamma)
  const gain = exact.gain.to2DArray()
  return {
    minutes,
    gamma,
    smallestGamma: smallestAttenuation(model, criterion),
    states: [
      ...ofEachCell(CELL_STATES),
      ...ofEachCell(['concentrate error sum', 'tail error sum']),
      'Benefit r',
      'Target r*',
    ],
    K1: gain.slice(0, criterion.setpoints),
    K2: gain.slice(criterion.setpoints),
    P: exact.value.to2DArray(),
  }
}
