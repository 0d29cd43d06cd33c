/** Gathers data on a simulated plant and learns from it, in one round or in several. */
import { sumBy, uniq } from 'es-toolkit'
import { Matrix } from 'ml-matrix'
import { supervisorSeconds } from '#shared/plant'
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import type { Bounds } from '../../control/selector'
import { Random } from '../../numerics/random'
import { plantOf } from '../../plants/registry'
import type { EstimatorId } from './estimators'
import { fitGain, type Fit } from './fit'
import { checkMovable, withinLatitude } from './fitted'
import { changeBetween, type Iteration } from './game'
import { gather, type Period } from './gather'
import { policyOf } from './policy'
import { problemFor, type Problem } from './problem'

export interface Training {
  scenario: Scenario
  problem: Problem
  behaviour: Policy
  /** Of each round. Every round but the first probes around the policy from the round before. */
  days: number
  rounds: number
  seed: number
  estimator: EstimatorId
  /** Algorithm 1, which evaluates only the policy that gathered the data and so improves once a round. */
  onPolicy: boolean
}

/** A policy learns to allow for its own probing, so after the first rounds there is less of it. */
const PROBING = { fullRounds: 2, later: 0.5 }

/** `report` is given the share done and the changes between rounds so far. It may cancel by throwing. */
export function train(
  training: Training,
  report: (done: number, changes: Iteration[]) => void = () => undefined,
): Fit {
  const { scenario, days, rounds, seed, estimator, onPolicy } = training
  const plant = plantOf(scenario)
  const problem = withinLatitude(plant, problemFor(training.problem, days))
  checkMovable(plant, problem)
  const periodSeconds = supervisorSeconds(plant, scenario)
  const random = Random.stream(seed, 'q-learning data')
  const fits: Fit[] = []
  const changes: Iteration[] = []
  let { behaviour } = training
  let done = 0
  const checkpoint = (): void => report(done, changes)
  for (let round = 0; round < rounds; round++) {
    const probing = round < PROBING.fullRounds ? 1 : PROBING.later
    const periods: Period[] = []
    for (const period of gather({ scenario, problem, behaviour, hours: 24 * days, probing, random })) {
      periods.push(period)
      done += periodSeconds / (86_400 * days * rounds)
      checkpoint()
    }
    const fit = fitGain(plant, problem, periods, {
      estimator,
      periodSeconds,
      oneStep: onPolicy,
      behaviour: fits.at(-1)?.gain,
      checkpoint,
    })
    if (round > 0) changes.push(changeBetween(fits[round - 1], fit, fit.problem.setpoints.length))
    fits.push(fit)
    behaviour = policyOf(plant, fit.problem, fit.gain, 'project', widest(fits))
  }
  return rounds > 1 ? { ...averaged(fits), iterations: changes } : fits[0]
}

function widest(fits: readonly Fit[]): Bounds {
  return fits[0].bounds.map((_, i) => {
    const ends = fits.flatMap(({ bounds }) => bounds[i])
    return [Math.min(...ends), Math.max(...ends)]
  })
}

/** Each round's gain carries that round's noise, which the mean over the later half of them does not. */
function averaged(fits: readonly Fit[]): Fit {
  const later = fits.slice(Math.floor(fits.length / 2))
  return {
    ...later[0],
    gain: later.map(({ gain }) => Matrix.div(gain, later.length)).reduce((total, gain) => total.add(gain)),
    bounds: widest(fits),
    usable: sumBy(fits, ({ usable }) => usable),
    notes: uniq(later.flatMap(({ notes }) => notes)),
  }
}
