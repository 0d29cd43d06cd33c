/** The study's outcome as figures and as sentences, all worked out from its results. */
import { mapValues, minBy } from 'es-toolkit'
import { formatNumber } from '#shared/format'
import type { EstimatorId } from '../../engine/learning/q-learning/estimators'
import type { Results } from './experiments'
import { DATA_PERIODS } from './linear-learning'
import type { Showing } from './nonlinear'

/** RMS errors within this ratio of each other count as alike. */
const ALIKE = 1.25

export function formatError(error: number): string {
  return error.toExponential(1).replace('-', '−')
}

function worstError({ periods }: Results, estimator: EstimatorId): number {
  return Math.max(...periods.map(({ gainErrors }) => gainErrors[estimator]))
}

function withoutTrace({ trace: _trace, ...figures }: Showing): Omit<Showing, 'trace'> {
  return figures
}

export function figuresOf(results: Results): Record<string, unknown> {
  const { gamma, periods, onPolicy, contest } = results
  return {
    gainError: worstError(results, 'batch'),
    gainErrors: mapValues(DATA_PERIODS, (_, estimator) => worstError(results, estimator)),
    dataPeriods: DATA_PERIODS,
    gamma,
    periods: periods.map(({ minutes, gainErrors, iterations, attenuation, clean, noisy }) => ({
      minutes,
      gainErrors,
      iterations: iterations.length,
      attenuation,
      settledError: clean.settledError,
      settledErrorWithNoise: noisy.settledError,
    })),
    onPolicy,
    baselines: Object.values(contest).map(withoutTrace),
  }
}

export function findingsOf(results: Results): string[] {
  const { gamma, periods, onPolicy, contest } = results
  const { learned, game, paperWeights, fixed, increments, proportional, intelligent } = contest
  const rms = ({ settledError }: Showing): string => formatNumber(settledError, 3)
  const worst = Math.max(...periods.map(({ attenuation }) => attenuation.worst))
  const best =
    minBy([increments, proportional, ...(intelligent ? [intelligent] : [])], (each) => each.settledError) ??
    increments
  const ratio = best.settledError / learned.settledError
  const verdict = ratio > ALIKE ? 'does worse than' : ratio < 1 / ALIKE ? 'beats' : 'does about as well as'
  return [
    `Algorithm 2, as published, finds the Riccati gain from data alone: its worst gain error is ${formatError(worstError(results, 'batch'))} from ${DATA_PERIODS.batch} periods. The data-efficient form reaches ${formatError(worstError(results, 'data-efficient'))} from ${DATA_PERIODS['data-efficient']}.`,
    `One round of Algorithm 1 moves the exact gain by ${formatError(onPolicy.biased)} if the probing noise enters z(k+1), and by ${formatError(onPolicy.unbiased)} if it does not.`,
    `Inequality 16 ${worst <= gamma ? 'holds' : 'fails'} from rest: the worst disturbance needs γ = ${formatNumber(worst, 3)}, and ${gamma} was asked for.`,
    `On the nonlinear cells, Q-learning holds a target 1 above equilibrium to an RMS error of ${rms(learned)}. The paper's fixed set-points give ${rms(fixed)}, and error-driven increments ${rms(increments)}.`,
    `The best controller that learns nothing (${best.label.toLowerCase()}, ${rms(best)}) ${verdict} Q-learning. In the paper's own form, which does not read the feed, Q-learning gives ${rms(game)}.`,
    `Those figures use this product's own weights. With the paper's own Q and R the error is ${rms(paperWeights)}, against ${rms(fixed)} for fixed set-points.`,
  ]
}
