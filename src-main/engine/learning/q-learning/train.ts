/** Gathers data on a simulated plant and learns from it, by either of the paper's algorithms. */
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import { Random } from '../../numerics/random'
import { plantOf } from '../../plants/registry'
import type { EstimatorId } from './estimators'
import { fitGain, type Fit } from './fit'
import { gather, type Period } from './gather'
import { policyOf } from './policy'
import type { Problem } from './problem'

export interface Training {
  scenario: Scenario
  problem: Problem
  behaviour: Policy
  days: number
  seed: number
  estimator: EstimatorId
  /** Algorithm 1, which puts each policy on the plant and learns only from the data that it then gathers. */
  onPolicy: boolean
}

const ON_POLICY_ROUNDS = 3

/** `report` is given the share done, and may cancel by throwing. */
export function train(training: Training, report: (done: number) => void = () => undefined): Fit {
  const { scenario, problem, days, seed, estimator, onPolicy } = training
  const plant = plantOf(scenario)
  const periodSeconds = 60 * (scenario.supervisorMinutes ?? plant.supervisorMinutes.usual)
  const random = Random.stream(seed, 'q-learning data')
  const rounds = onPolicy ? ON_POLICY_ROUNDS : 1
  let done = 0
  const round = (behaviour: Policy): Fit => {
    const periods: Period[] = []
    for (const period of gather({ scenario, problem, behaviour, hours: (24 * days) / rounds, random })) {
      periods.push(period)
      report((done += periodSeconds / (86_400 * days)))
    }
    return fitGain(plant, problem, periods, {
      estimator,
      periodSeconds,
      oneStep: onPolicy,
      checkpoint: () => report(done),
    })
  }
  let fit = round(training.behaviour)
  for (let i = 1; i < rounds; i++) {
    const next = round(policyOf(plant, fit.problem, fit.gain, 'project', fit.bounds))
    fit = { ...next, usable: fit.usable + next.usable, iterations: [...fit.iterations, ...next.iterations] }
  }
  return fit
}
