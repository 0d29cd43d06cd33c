/** A learned gain at work on the lifted linear model. */
import { range, sum } from 'es-toolkit'
import { Matrix } from 'ml-matrix'
import { select, type Selector } from '../../engine/control/selector'
import { policyMap } from '../../engine/learning/q-learning/game'
import { smallestAttenuation } from '../../engine/learning/q-learning/riccati'
import { CELLS, gradesOf, steadyMasses } from '../../engine/models/paper-cells/equations'
import { block, blockDiagonal, blocks, congruence, quadraticValues } from '../../engine/numerics/matrices'
import { Random } from '../../engine/numerics/random'
import { decayingCosine, PAPER, type PaperGame } from './paper-game'

/** The paper's bounds of 0 and 1 on each grade, as deviations. */
const BOUNDS = CELLS.flatMap((cell) => {
  const { concentrate, tail } = gradesOf(cell, steadyMasses(cell, cell.nominal))
  return [concentrate, tail].map((grade) => [-grade, 1 - grade] as const)
})

interface Trial {
  hours: number
  target: number
  seed: number
  /** Without one, the set-points are unbounded. */
  selector?: Selector
}

/** z(k) for each period, from the equilibrium, under the paper's disturbance. */
export function runLinear(
  { model, minutes }: PaperGame,
  gain: Matrix,
  { hours, target, seed, selector }: Trial,
): Matrix {
  const random = Random.stream(seed, 'decaying cosine')
  const steering = block(gain, [0, BOUNDS.length])
  let state = Matrix.zeros(model.rows, 1).set(model.rows - 1, 0, target)
  let setpoints = BOUNDS.map(() => 0)
  const rows = range((60 * hours) / minutes + 1).map((k) => {
    const wanted = steering.mmul(state).neg().to1DArray()
    setpoints = selector ? select(selector, wanted, BOUNDS, setpoints) : wanted
    const z = [...state.to1DArray(), ...setpoints, ...CELLS.map(() => decayingCosine(k * minutes, random))]
    state = model.mmul(Matrix.columnVector(z))
    return z
  })
  return new Matrix(rows)
}

export function benefitIn({ model }: PaperGame, run: Matrix): number[] {
  return run.getColumn(model.rows - 2)
}

/** The γ that would make inequality 16 an equality on a run. */
function attenuationOn({ model, criterion }: PaperGame, run: Matrix): number {
  const paid = [0, model.rows + criterion.setpoints]
  const discounted = (values: number[]): number =>
    sum(values.map((value, k) => criterion.discount ** k * value))
  const costs = quadraticValues(block(criterion.weights, paid, paid), block(run, [0, run.rows], paid))
  const energy = block(run, [0, run.rows], [paid[1], run.columns]).pow(2).sum('row')
  return Math.sqrt(discounted(costs.to1DArray()) / discounted(energy))
}

/** The same for the worst disturbance of all: the smallest γ of a game in which w can change nothing more. */
function worstAttenuation({ model, criterion }: PaperGame, gain: Matrix): number {
  const paid = [0, model.rows + criterion.setpoints]
  const map = policyMap(block(gain, [0, criterion.setpoints]))
  const entry = block(model, [0, model.rows], [paid[1], model.columns])
  const closed = blocks([[block(model, [0, model.rows], paid).mmul(map), Matrix.zeros(model.rows, 1), entry]])
  const weights = blockDiagonal([
    congruence(block(criterion.weights, paid, paid), map),
    Matrix.eye(1 + entry.columns),
  ])
  return smallestAttenuation(closed, { ...criterion, weights, setpoints: 1 })
}

export interface Attenuation {
  /** Under the paper's disturbance, from rest and then from the start of its step to the target. */
  fromRest: number
  withStep: number
  worst: number
  /** The least that any policy could guarantee. */
  smallest: number
}

export function checkAttenuation(game: PaperGame, gain: Matrix, seed: number): Attenuation {
  const measured = (target: number): number =>
    attenuationOn(game, runLinear(game, gain, { hours: (200 * game.minutes) / 60, target, seed }))
  return {
    fromRest: measured(0),
    withStep: measured(PAPER.target),
    worst: worstAttenuation(game, gain),
    smallest: smallestAttenuation(game.model, game.criterion),
  }
}
