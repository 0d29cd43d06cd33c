/**
 * Q-learning one period at a time. z = [X; δ; χ], where δ is the correction to another controller's
 * set-points. Recursive least squares keeps the two regressions of the data-efficient estimator.
 */
import { Matrix, solve } from 'ml-matrix'
import type { Adaptation } from '#shared/adaptation'
import { absorb, emptyRoot, fade, solveRoot, type Root } from '../../numerics/least-squares'
import { block, blocks, congruence } from '../../numerics/matrices'
import { features, kernelOf, quadraticTerms } from './estimators'
import { evaluateOnModel, greedyGain, isSaddle } from './game'

/**
 * Its standard deviation, in scales. It eases in, so that a short run pays next to nothing for it, and is
 * least once the learner has this much evidence, which is the sum of the squared probing.
 */
const PROBING = { most: 0.35, least: 0.14, easePeriods: 96, evidence: 28 }
/** In periods. After a surprise, forgetting is fast for as long as counts as recent. */
const MEMORY = { usual: 1500, surprised: 30, recent: 48 }
/** In squared standard deviations: how far the recent readings must be from all the others, and from their forecast. */
const UNUSUAL = { surprise: 4, outlier: 36, afterPeriods: 144 }
const IMPROVEMENT = {
  firstAfter: 48,
  every: 12,
  /** The cost of δ², which pulls towards the first controller: `pull`, and `doubt` over the square of the evidence. */
  pull: 0.02,
  doubt: 150,
  /** The cost of a change in δ. It doubles until the change is within `reach` times the probing. */
  damping: 0.5,
  tries: 10,
  reach: 0.7,
}

/** Of the guess that each unknown is zero, where a sample has 1. */
const GUESS_WEIGHT = 2.5

/** Plain data. */
export interface Knowledge {
  /** Of the cost on the features of z, and of X(k+1) on z. */
  cost: Root
  model: Root
  /** δ = gains · X. */
  gains: number[][]
  periods: number
  /** The period at which the last surprise is over. */
  calmFrom: number
  evidence: number
  /** The first cost. The rest are taken from it, so that a guess of zero is a fair one. */
  firstCost: number
  /** The recent mean of X, and the usual square of each entry's forecast error. */
  recent: number[]
  errors: number[]
}

interface Lesson {
  z: number[]
  next: number[]
  cost: number
}

export function noKnowledge(gains: number[][], disturbances: number): Knowledge {
  const states = gains[0].length
  const size = states + gains.length + disturbances
  return {
    cost: emptyRoot(quadraticTerms(size), 1),
    model: emptyRoot(size, states),
    gains: structuredClone(gains),
    periods: 0,
    calmFrom: 0,
    evidence: 0,
    firstCost: 0,
    recent: Array<number>(states).fill(0),
    errors: Array<number>(states).fill(0),
  }
}

export function sureness({ evidence }: Knowledge): number {
  return Math.min(evidence / PROBING.evidence, 1)
}

export function probing(known: Knowledge): number {
  const ease = Math.min(known.periods / PROBING.easePeriods, 1)
  return ease * (PROBING.most - sureness(known) * (PROBING.most - PROBING.least))
}

/** Takes in one period, unless its readings jumped as only a fault makes them. */
export function learnFrom(known: Knowledge, { z, next, cost }: Lesson, discount: number): Adaptation['last'] {
  const model = structuredClone(known.model)
  const squares = absorb(model, [...z, ...next]).map((error) => error ** 2)
  // The last entry of X is the constant, which is foretold exactly.
  const isOutlier =
    known.periods >= IMPROVEMENT.firstAfter &&
    squares.slice(0, -1).some((square, j) => square > UNUSUAL.outlier * known.errors[j])
  known.errors = towards(known.errors, squares, Math.min(known.periods + 1, MEMORY.usual))
  if (isOutlier) return 'skipped'

  if (known.periods === 0) known.firstCost = cost
  known.model = model
  absorb(known.cost, [...features(Matrix.rowVector(z)).getRow(0), cost - known.firstCost])
  known.evidence += probing(known) ** 2
  known.periods++
  known.recent = towards(known.recent, next, Math.min(known.periods, MEMORY.recent))

  if (known.periods >= known.calmFrom + UNUSUAL.afterPeriods && novelty(known) > UNUSUAL.surprise)
    known.calmFrom = known.periods + MEMORY.recent
  const isSurprised = known.periods < known.calmFrom
  const kept = 1 - 1 / (isSurprised ? MEMORY.surprised : MEMORY.usual)
  fade(known.cost, kept)
  fade(known.model, kept)
  known.evidence *= kept
  if (known.periods >= IMPROVEMENT.firstAfter && known.periods % IMPROVEMENT.every === 0)
    known.gains = improved(known, discount).neg().to2DArray()
  return isSurprised ? 'surprised' : 'learned'
}

function towards(means: readonly number[], values: readonly number[], periods: number): number[] {
  return means.map((mean, j) => mean + (values[j] - mean) / periods)
}

/** Adds a guess that every unknown is zero. It does not fade, so there is always an answer. */
function steadied(root: Root): Root {
  const copy = structuredClone(root)
  for (const row of emptyRoot(root.length, root[0].length - root.length, GUESS_WEIGHT)) absorb(copy, [...row])
  return copy
}

/** S, for which SᵀS is the mean of X Xᵀ over what is remembered. */
function spreadOf({ model, recent }: Knowledge): Matrix {
  const states = [0, recent.length]
  const root = block(new Matrix(steadied(model)), states, states)
  return root.div(root.getColumnVector(recent.length - 1).norm())
}

/** The squared Mahalanobis distance of the recent readings from all that are remembered. The constant adds 1. */
function novelty(known: Knowledge): number {
  return solve(spreadOf(known).transpose(), Matrix.columnVector(known.recent)).norm() ** 2 - 1
}

/** One round of policy iteration, with a step no longer than the probing can vouch for. */
function improved(known: Knowledge, discount: number): Matrix {
  const gain = new Matrix(known.gains).neg()
  const { rows: setpoints, columns: states } = gain
  const [transition, theta] = [known.model, known.cost].map((root) => solveRoot(steadied(root)))
  if (!transition || !theta) return gain
  // χ only takes noise out of the fit, so it is left out from here on.
  const own = [0, states + setpoints]
  const model = block(transition.transpose(), [0, states], own)
  model.setRow(states - 1, Matrix.zeros(1, own[1]).set(0, states - 1, 1))
  const weights = block(kernelOf(theta, transition.rows), own, own)
  const kernel = evaluateOnModel(model, { weights, discount, setpoints }, gain)
  // By the data, these gains make the plant unstable.
  if (!kernel) return gain.div(2)

  const distanceFrom = (anchor: Matrix): Matrix =>
    congruence(Matrix.eye(setpoints), blocks([[anchor, Matrix.eye(setpoints)]]))
  const pull = IMPROVEMENT.pull + IMPROVEMENT.doubt / known.evidence ** 2
  kernel.add(distanceFrom(Matrix.zeros(setpoints, states)).mul(pull))
  const spread = spreadOf(known)
  for (let tried = 0, lambda = IMPROVEMENT.damping; tried < IMPROVEMENT.tries; tried++, lambda *= 2) {
    const damped = distanceFrom(gain).mul(lambda).add(kernel)
    const next = isSaddle({ kernel: damped, gain }, setpoints, lambda / 2) && greedyGain(damped, states)
    if (next && spread.mmul(Matrix.sub(next, gain).transpose()).norm() <= IMPROVEMENT.reach * probing(known))
      return next
  }
  return gain
}
