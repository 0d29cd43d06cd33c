/** How long a good operator needs to answer a fault. The reference waits so long, and the score allows for it. */
import type { FaultPlan } from '#shared/action'
import { findById } from '#shared/errors'
import type { FaultEffect, FaultKind, PlantDescription } from '#shared/plant'
import type { Scenario } from '#shared/scenario'

/** Of the trainee's own time, at the lesson's speed. */
const REACTION_SECONDS = 15
const SHORTEST_REACTION_SECONDS = 120
/** These raise no alarm of their own, and show only in a comparison. */
const QUIET_EFFECTS: readonly FaultEffect[] = ['bias', 'drift', 'noise', 'stuck', 'sticky']
const REACTIONS_TO_A_QUIET_FAULT = 4

export function reactionSeconds(plant: PlantDescription, { speed = plant.display.speed }: Scenario): number {
  return Math.max(REACTION_SECONDS * speed, SHORTEST_REACTION_SECONDS, 2 * plant.scanSeconds)
}

function isUnmeasured(plant: PlantDescription, { tag, effect }: FaultKind): boolean {
  return effect === 'shift' && !findById(plant.tags, tag, 'tag').sensor
}

/** How long the lab takes, if only the lab can confirm this fault, and otherwise zero. */
export function labSeconds(plant: PlantDescription, kind: FaultKind): number {
  const isInDoubt = kind.effect === 'bias' || kind.effect === 'drift' || isUnmeasured(plant, kind)
  return isInDoubt && plant.lab?.tags.includes(kind.tag) ? 60 * plant.lab.minutes : 0
}

/** Seconds from its onset: for half of it to come, for a person to see that, and for the lab to confirm it. */
export function fairDelay(plant: PlantDescription, scenario: Scenario, plan: FaultPlan): number {
  const kind = findById(plant.faults, plan.fault, 'fault')
  const isQuiet = QUIET_EFFECTS.includes(kind.effect) || isUnmeasured(plant, kind)
  const seeing = reactionSeconds(plant, scenario) * (isQuiet ? REACTIONS_TO_A_QUIET_FAULT : 1)
  return (60 * plan.rampMinutes) / 2 + seeing + labSeconds(plant, kind)
}
