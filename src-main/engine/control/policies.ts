import { isEqual } from 'es-toolkit'
import type { Mode } from '#shared/action'
import { findById, parseWith, UserError } from '#shared/errors'
import { roleOfMethod, type Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import { isHandle, isShown } from '#shared/tag'
import { physicsOf, type Plant } from '../plants/plant'
import { referenceTo, tunedPlant } from '../plants/registry'
import fixed from './laws/fixed'
import intelligent from './laws/intelligent'
import manual from './laws/manual'
import mpc from './laws/mpc'
import network from './laws/network'
import qAdaptive from './laws/q-adaptive'
import stateFeedback from './laws/state-feedback'
import trueOre from './laws/true-ore'
import type { Law, Supervisor } from './supervisor'

const LAWS: readonly { id: string; law: Law }[] = [
  manual,
  fixed,
  trueOre,
  intelligent,
  mpc,
  stateFeedback,
  network,
  qAdaptive(createSupervisor),
].map((law) => ({
  id: law.kind,
  law,
}))

/** The title of the plant that a policy was tuned on, if that behaves unlike this one. Names and limits do not count. */
export function otherPlantOf(policy: Policy, plant: Plant): string | null {
  const tuned = tunedPlant(policy)
  if (
    !tuned ||
    policy.role === 'manual' ||
    policy.role === 'yardstick' ||
    isEqual(physicsOf(tuned), physicsOf(plant))
  )
    return null
  return tuned.id === plant.id ? `${tuned.title} with other settings` : tuned.title
}

/** A policy runs on any plant of its model that shows its tags in the same units. */
function checkPlant(policy: Policy, plant: Plant, what: string): void {
  const tuned = tunedPlant(policy)
  if (tuned ? tuned.model !== plant.model : policy.plant !== plant.id)
    throw new UserError(`${what} is for ${policy.plant}, not ${plant.id}.`)
  for (const [ids, isAllowed, refusal] of [
    [policy.tags.reads, isShown, (id: string) => `reads "${id}", which ${plant.id} does not measure`],
    [policy.tags.writes, isHandle, (id: string) => `sets "${id}", which ${plant.id} does not offer`],
  ] as const) {
    for (const id of ids) {
      const [tag, before] = [plant, tuned].map((each) => each?.tags.find((one) => one.id === id))
      if (!tag || !isAllowed(tag)) throw new UserError(`${what} ${refusal(id)}.`)
      if (before && before.scale !== tag.scale)
        throw new UserError(`${what} has "${id}" in ${before.unit}, and ${plant.id} shows it in ${tag.unit}.`)
    }
  }
}

/** Builds a policy's supervisor, or says why the policy does not fit the plant. */
export function createSupervisor(policy: Policy, plant: Plant): Supervisor {
  const what = `The policy "${policy.name}"`
  checkPlant(policy, plant, what)
  const { law } = findById(LAWS, policy.law.kind, 'kind of law')
  return law.create(parseWith(law.schema, policy.law, `${what} is damaged in its law`), plant, policy)
}

/** Touches nothing. */
export function manualPolicy(plant: string): Policy {
  const tags = { reads: [], writes: [] }
  return {
    format: 1,
    name: 'manual',
    role: 'manual',
    plant,
    method: 'manual',
    seed: null,
    data: '',
    tags,
    law: { kind: 'manual' },
  }
}

/** A policy's fields that say which plant it is for and who made it. Its maker adds its tags and its law. */
export function blankPolicy(plant: Plant, method: string, name = method): Policy {
  return { ...manualPolicy(plant.id), ...referenceTo(plant), name, method, role: roleOfMethod(method) }
}

/** The mode in which a policy runs a scenario alone. One with a script stands in for the operator. */
export function unattendedMode(policy: Policy, scenario: Scenario): Mode {
  if (policy.script) return scenario.mode
  return policy.tags.writes.length > 0 ? 'learned' : 'manual'
}
