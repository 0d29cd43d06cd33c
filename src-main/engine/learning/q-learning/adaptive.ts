/** Makes the policies of adaptive Q-learning: one that learns as it runs, and one that keeps what was learned. */
import { omit, pick, uniq } from 'es-toolkit'
import { UserError } from '#shared/errors'
import type { Policy } from '#shared/policy'
import { adaptiveSchema, type AdaptiveLaw } from '../../control/laws/q-adaptive'
import type { Plant } from '../../plants/plant'
import { tunedPlant } from '../../plants/registry'
import { lackOfSettings } from '../settings'
import { widened, type Problem } from './problem'
import { PROBLEMS_FILE, problemsOf } from './problems'

export const ADAPTIVE = 'q-adaptive'

/** Undefined where the plant's settings have no `adaptive` section. */
export function adaptiveProblem(plant: Plant): Problem | undefined {
  if (lackOfSettings(plant, PROBLEMS_FILE)) return undefined
  const problem = problemsOf(plant).find(({ objective, adaptive }) => objective === 'profit' && adaptive)
  return problem?.adaptive && widened(problem, problem.adaptive)
}

/** Why it cannot start from a controller, if so. */
export function unfitStart({ tags, role, law }: Policy, { setpoints }: Problem): string | null {
  const unset = setpoints.find(({ tag }) => !tags.writes.includes(tag))
  if (unset) return `it does not set ${unset.tag}`
  if (role === 'yardstick') return 'it is told the true feed'
  return law.kind === ADAPTIVE && law.learning ? 'it already learns as it runs' : null
}

/** It takes its scales from the plant that `start` was tuned on, and so knows no more of this plant than `start` does. */
export function adaptivePolicy(plant: Plant, start: Policy): Policy | undefined {
  const problem = adaptiveProblem(tunedPlant(start) ?? plant)
  if (!problem) return undefined
  const unfit = unfitStart(start, problem)
  if (unfit) throw new UserError(`Adaptive Q-learning cannot start from "${start.name}": ${unfit}.`)
  const { states, setpoints, disturbances, discount } = problem
  const law: AdaptiveLaw = {
    kind: ADAPTIVE,
    start,
    inputs: states,
    outputs: setpoints.map((setpoint) => ({
      ...pick(setpoint, ['tag', 'centre', 'scale', 'log']),
      gains: Array<number>(states.length + 1).fill(0),
    })),
    learning: { discount, disturbances },
  }
  const reads = uniq([...start.tags.reads, ...[...states, ...disturbances].map(({ tag }) => tag)])
  return {
    ...pick(start, ['format', 'plant', 'site', 'unproven']),
    name: ADAPTIVE,
    role: 'learned',
    method: ADAPTIVE,
    seed: 0,
    data: `Starts from "${start.name}", and learns as it runs.`,
    tags: { reads, writes: start.tags.writes },
    law,
  }
}

/** The law of an adaptive policy with these gains, and no more probing or learning. */
export function settledLaw({ law }: Policy, gains: readonly number[][]): AdaptiveLaw {
  const own = adaptiveSchema.parse(law)
  return { ...omit(own, ['learning']), outputs: own.outputs.map((output, i) => ({ ...output, gains: gains[i] })) }
}
