import { findById, UserError } from '#shared/errors'
import type {
  LearningCurve,
  LearningProgress,
  LearnRequest,
  MethodChoice,
  MethodOffer,
} from '#shared/learning'
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import type { Plant } from '../../engine/plants/plant'
import type { Job } from '../job'
import { resolveScenario } from '../scenarios'
import type { Services } from '../services'

/** About how many ticks the check of a commissioning simulates. */
export const CHECK_TICKS = 5e6

export interface Learned {
  policy: Policy
  notes: string[]
  curves: LearningCurve[]
  /** On a plant with a target: the policy was made to earn the most, and not to track. */
  ignoresTarget?: boolean
}

export interface LearningMethod {
  id: string
  /** What the plant's model lacks for it, if anything. */
  lack?(plant: Plant): string | null
  offer(plant: Plant): MethodOffer
  /** The built-in controller that its own is made from, and so changes with. Commissioning has nothing to train. */
  follows?: string
  /** For a built-in controller whose usual settings are not the best use of a short time. */
  commissioning?: {
    /** Roughly how long it takes, against the check's 1. */
    weight: number
    settings(plant: Plant, effort: number): Partial<Pick<LearnRequest, 'days' | 'evaluations' | 'choices'>>
  }
  /**
   * The request has been checked against the offer, and has every choice filled in. When cancelled,
   * a method returns its best so far if it has one, and otherwise throws.
   */
  learn(services: Services, plant: Plant, request: LearnRequest, job: Job<LearningProgress>): Promise<Learned>
}

/** The scenario that a request names, moved to its plant. */
export function givenScenario(services: Services, { scenario, plant }: LearnRequest): Scenario | undefined {
  return scenario === undefined ? undefined : resolveScenario(services, scenario, undefined, plant)
}

/** Checks the given choices, and fills in the rest with their defaults. */
export function completeChoices(
  offered: readonly MethodChoice[],
  given: Record<string, string>,
  owner: string,
): Record<string, string> {
  for (const [id, option] of Object.entries(given)) {
    if (offered.length === 0) throw new UserError(`${owner} has no choices, so "${id}" does not apply.`)
    findById(findById(offered, id, 'choice').options, option, id)
  }
  return { ...Object.fromEntries(offered.map(({ id, options }) => [id, options[0].id])), ...given }
}
