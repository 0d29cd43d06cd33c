/** Runs every experiment of the study, and returns what was measured. */
import { mapValues } from 'es-toolkit'
import { UserError } from '#shared/errors'
import type { EstimatorId } from '../../engine/learning/q-learning/estimators'
import type { Iteration } from '../../engine/learning/q-learning/game'
import { DATA_PERIODS, learnOffPolicy, learnOnPolicy, onPolicyBias } from './linear-learning'
import { benefitIn, checkAttenuation, runLinear, type Attenuation } from './linear-runs'
import { holdContest, trackAtPeriod, type Contest, type Showing } from './nonlinear'
import { PAPER, paperGame, type PaperGame } from './paper-game'

const ON_POLICY_ROUNDS = 10
const LINEAR_HOURS = 12

export interface PeriodResults {
  minutes: number
  gainErrors: Record<EstimatorId, number>
  /** Of Algorithm 2 as published, like all that follows. */
  iterations: Iteration[]
  attenuation: Attenuation
  /** r on the linear model, period by period: unbounded, and under each selector. */
  benefit: Record<'free' | 'project' | 'hold', number[]>
  /** On the nonlinear cells. */
  clean: Showing
  noisy: Showing
}

export interface Results {
  seed: number
  gamma: number
  periods: PeriodResults[]
  onPolicy: { errors: number[]; unbiased: number; biased: number }
  contest: Contest
}

function atPeriod(game: PaperGame, seed: number, step: () => void): PeriodResults {
  const learned = mapValues(DATA_PERIODS, (_, estimator) => {
    step()
    const result = learnOffPolicy(game, estimator, seed)
    if (result) return result
    throw new UserError(`Algorithm 2 breaks down at a period of ${game.minutes} min. Choose a larger γ.`)
  })
  const { gain, iterations } = learned.batch
  const trial = { hours: LINEAR_HOURS, target: PAPER.target, seed }
  const selectors = { free: undefined, project: 'project', hold: 'hold' } as const
  return {
    minutes: game.minutes,
    gainErrors: mapValues(learned, ({ gainError }) => gainError),
    iterations,
    attenuation: checkAttenuation(game, gain, seed),
    benefit: mapValues(selectors, (selector) =>
      benefitIn(game, runLinear(game, gain, { ...trial, selector })),
    ),
    ...trackAtPeriod(game.minutes, seed),
  }
}

/** `report` may cancel by throwing. */
export function runExperiments(
  seed: number,
  gamma: number,
  report: (stage: string, done: number) => void,
): Results {
  const games = PAPER.periods.map((minutes) => paperGame(minutes, gamma))
  const steps = games.length * Object.keys(DATA_PERIODS).length + 2
  let taken = 0
  const step = (stage: string): void => report(stage, taken++ / steps)
  const periods = games.map((game) => atPeriod(game, seed, () => step(`Algorithm 2 at ${game.minutes} min`)))
  step('Algorithm 1')
  const usual = games[PAPER.periods.indexOf(PAPER.minutes)]
  const onPolicy = {
    errors: learnOnPolicy(usual, seed, ON_POLICY_ROUNDS),
    unbiased: onPolicyBias(usual, false, seed),
    biased: onPolicyBias(usual, true, seed),
  }
  step('Comparing with the baselines')
  return { seed, gamma, periods, onPolicy, contest: holdContest(seed) }
}
