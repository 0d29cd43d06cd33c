import { sortBy } from 'es-toolkit'
import { controllerLook, CONTROLLERS } from '#shared/controllers'
import { UserError } from '#shared/errors'
import type { LearnRequest } from '#shared/learning'
import type { Policy } from '#shared/policy'
import { builtInPolicies } from '../../../engine/control/built-in'
import {
  ADAPTIVE,
  adaptivePolicy,
  canAdapt,
  unfitStart,
  USUAL_START,
} from '../../../engine/learning/q-learning/adaptive'
import type { Plant } from '../../../engine/plants/plant'
import { bundledScenarioOn } from '../../../engine/plants/scenario-on'
import { resolveController } from '../../controllers'
import type { Services } from '../../services'
import type { Learned, LearningMethod } from '../method'
import { policyLearnedIn } from '../q-learning/keep'

/** The usual one first. A site that lacks it starts from any that does better than fixed set-points. */
function startsOf(plant: Plant): string[] {
  const starts = builtInPolicies(plant).filter((policy) => !unfitStart(plant, policy))
  const order = [
    ({ name }: Policy): boolean => name !== USUAL_START,
    ({ role }: Policy): boolean => role === 'baseline',
  ]
  return sortBy(starts, order).map(({ name }) => name)
}

function keep(services: Services, plant: Plant, { runs = [], around }: LearnRequest): Policy {
  if (runs.length !== 1 || around !== undefined)
    throw new UserError('To keep what was learned in a run, give that one run and no "around".')
  const policy = policyLearnedIn(services.store, runs[0])
  if (policy.plant !== plant.id) throw new UserError(`Run ${runs[0]} is of ${policy.plant}, not ${plant.id}.`)
  return policy
}

function make(services: Services, plant: Plant, request: LearnRequest): Learned {
  if (request.runs) return { policy: keep(services, plant, request), notes: [], curves: [] }
  const start = resolveController(services, bundledScenarioOn(plant), request.around ?? startsOf(plant)[0])
  return {
    policy: { ...adaptivePolicy(plant, start), seed: request.seed },
    notes: [
      'It has learned nothing yet. It learns as it runs, over weeks, so this short check shows only how it starts.',
    ],
    curves: [],
  }
}

export const Q_ADAPTIVE: LearningMethod = {
  id: ADAPTIVE,
  follows: USUAL_START,
  lack: (plant) => (canAdapt(plant) ? null : 'its q-learning.json has no "adaptive" section'),
  offer: (plant) => ({
    id: ADAPTIVE,
    label: CONTROLLERS[ADAPTIVE].label,
    description:
      'Makes a controller that starts from the one you choose, and learns as it runs. Given one of its runs, keeps what it learned there.',
    around: startsOf(plant).map((id) => ({ id, label: controllerLook(id).label })),
    learnsFromRuns: true,
    choices: [],
  }),
  learn: (services, plant, request) => Promise.resolve(make(services, plant, request)),
}
