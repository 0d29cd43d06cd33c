/** From a plant's periods to a gain, for either objective. */
import { range } from 'es-toolkit'
import { Matrix, solve } from 'ml-matrix'
import { UserError } from '#shared/errors'
import { decode } from '../../control/coordinates'
import type { Bounds } from '../../control/selector'
import { clamp } from '../../numerics/clamp'
import { blocks } from '../../numerics/matrices'
import { slotOf, type Plant } from '../../plants/plant'
import { checkUnconfounded } from './confounding'
import { unknownsOf, type EstimatorId, type Experience } from './estimators'
import { columnsOf, samplesOf, type Sample } from './experience'
import { isSaddle, type Criterion, type Solution } from './game'
import type { Period } from './gather'
import { solveGuarded } from './guard'
import { checkIndependent, checkLength } from './identifiability'
import { narrow } from './narrow'
import { offPolicyLearner } from './off-policy'
import { indexPosition, inputsOf } from './policy'
import type { Problem } from './problem'

export interface Fitting {
  estimator: EstimatorId
  periodSeconds: number
  /** One step of Algorithm 1 from the policy that gathered the data, rather than all of Algorithm 2. */
  oneStep?: boolean
  /** The gain that gathered the data, if it was learned for the same problem. */
  behaviour?: Matrix
  /** Called before each solve, so that it can cancel by throwing. */
  checkpoint?: () => void
}

export interface Fit extends Solution {
  /** As far as the data covers it. */
  problem: Problem
  /** Of each set-point: its own, or else its range in the data. */
  bounds: Bounds
  usable: number
  notes: string[]
}

export function fitGain(plant: Plant, whole: Problem, periods: readonly Period[], fitting: Fitting): Fit {
  const { estimator, periodSeconds } = fitting
  const unknowns = (each: Problem): number =>
    unknownsOf(estimator, inputsOf(each).length + 1 + moveCount(each), each.objective === 'profit')
  checkLength(periods.length, unknowns(whole), periodSeconds)
  const { problem, notes } = narrow(plant, whole, periods)
  const samples = samplesOf(plant, problem, periods)
  checkLength(samples.length, unknowns(problem), periodSeconds)
  checkIndependent(plant, problem, samples)
  const isBehaviourKnown = periods[0].intended !== undefined
  if (!isBehaviourKnown) notes.push(...checkUnconfounded(plant, problem, periods))

  const rows = problem.index?.target ? samples.flatMap(withEachTarget) : samples
  const experience = experienceOf(problem, rows)
  const behaviour = fitting.behaviour ?? behaviourOf(problem, rows, isBehaviourKnown)
  const learner = offPolicyLearner(experience, estimator)
  const solveFor = (criterion: Criterion): Solution | null => {
    fitting.checkpoint?.()
    return learner(criterion, behaviour, fitting.oneStep ? 1 : undefined)
  }
  const criterion = criterionOf(problem)
  let solution: Solution | null
  if (problem.objective === 'profit') {
    solution = solveGuarded(solveFor, criterion, behaviour, experience)
    if (!solution)
      notes.push('The data supports no safe improvement, so the policy keeps the behaviour in it.')
  } else {
    solution = solveFor(criterion)
    if (!solution || !isSaddle(solution, criterion.setpoints)) throw noSolution(estimator)
  }
  solution ??= { gain: behaviour, kernel: criterion.weights, iterations: [] }
  return { ...solution, problem, bounds: boundsOf(plant, problem, samples), usable: samples.length, notes }
}

function moveCount({ setpoints, disturbances }: Problem): number {
  return setpoints.length + disturbances.length
}

/**
 * The target does not move the plant, so a period is evidence for any target. Three levels fix a
 * quadratic, and leave the target uncorrelated with all else.
 */
function withEachTarget(sample: Sample): Sample[] {
  return [-1, 0, 1].map((target) => ({
    ...sample,
    state: sample.state.toSpliced(-1, 0, target),
    next: sample.next.toSpliced(-1, 0, target),
  }))
}

function experienceOf(problem: Problem, samples: readonly Sample[]): Experience {
  const states = columnsOf(samples, 'state')
  let moves = columnsOf(samples, 'setpoints')
  if (problem.disturbances.length > 0) {
    const measured = columnsOf(samples, 'disturbances')
    moves = blocks([[moves, measured.sub(states.mmul(solve(states, measured)))]])
  }
  const costs =
    problem.objective === 'profit' ? Matrix.columnVector(samples.map(({ cost }) => cost)) : undefined
  return { states, moves, next: columnsOf(samples, 'next'), costs }
}

/**
 * The gain that comes nearest to the behaviour. Where that is not known `exact`ly it leaves out the
 * last set-points, or an operator who seldom moves them would give a policy that drifts; and a
 * tracking problem starts from no feedback at all.
 */
function behaviourOf(problem: Problem, samples: readonly Sample[], exact: boolean): Matrix {
  const states = columnsOf(samples, 'state')
  const gain = Matrix.zeros(moveCount(problem), states.columns)
  if (problem.objective === 'track' && !exact) return gain
  const isSetpoint = (j: number): boolean =>
    problem.setpoints.some(({ tag }) => tag === problem.states.at(j)?.tag)
  const used = range(states.columns).filter((j) => exact || !isSetpoint(j))
  const slopes = solve(states.subMatrixColumn(used), columnsOf(samples, 'intended'))
  used.forEach((j, row) => slopes.getRow(row).forEach((slope, i) => gain.set(i, j, -slope)))
  return gain
}

/** Eq. 17's diag(Q̃, R, −γ² I), with Q = 1 on the error in scales. */
function criterionOf(problem: Problem): Criterion {
  const { states, setpoints, disturbances, attenuation, discount, index } = problem
  const weights = Matrix.diag([
    ...Array<number>(inputsOf(problem).length + 1).fill(0),
    ...setpoints.map(({ weight }) => weight),
    ...disturbances.map(() => -(attenuation ** 2)),
  ])
  if (index) {
    const error = Matrix.zeros(1, weights.columns).set(0, indexPosition(problem), 1)
    if (index.target) error.set(0, states.length, -1)
    weights.add(error.transpose().mmul(error))
  }
  return { weights, discount, setpoints: setpoints.length }
}

function boundsOf(plant: Plant, { setpoints }: Problem, samples: readonly Sample[]): Bounds {
  const applied = columnsOf(samples, 'setpoints')
  return setpoints.map((setpoint, i) => {
    const { range } = plant.tags[slotOf(plant, setpoint.tag)]
    const bound = (coordinate: number): number => clamp(decode(setpoint, coordinate), ...range)
    return setpoint.bounds ?? [bound(applied.minColumn(i)), bound(applied.maxColumn(i))]
  })
}

function noSolution(estimator: EstimatorId): UserError {
  const remedy = estimator === 'data-efficient' ? 'Gather more days' : 'Use the data-efficient estimator'
  return new UserError(`The Q-function fitted to this data has no minimum, so it gives no policy. ${remedy}.`)
}
