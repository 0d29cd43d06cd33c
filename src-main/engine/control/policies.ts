import type { Mode } from '#shared/action'
import { findById, parseWith, UserError } from '#shared/errors'
import { isHandle, isShown } from '#shared/plant'
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import type { Plant } from '../plants/plant'
import type { Law, Supervisor } from './supervisor'

const laws = Object.values(import.meta.glob<Law>('./laws/*.ts', { eager: true, import: 'default' })).map(
  (law) => ({ id: law.kind, law }),
)

/** Builds a policy's supervisor, or says why the policy does not fit the plant. */
export function createSupervisor(policy: Policy, plant: Plant): Supervisor {
  const what = `The policy "${policy.name}"`
  if (policy.plant !== plant.id) throw new UserError(`${what} is for ${policy.plant}, not ${plant.id}.`)
  const tagOf = (id: string): Plant['tags'][number] | undefined => plant.tags.find((tag) => tag.id === id)
  for (const id of policy.tags.reads) {
    const tag = tagOf(id)
    if (!tag || !isShown(tag))
      throw new UserError(`${what} reads "${id}", which ${plant.id} does not measure.`)
  }
  for (const id of policy.tags.writes) {
    const tag = tagOf(id)
    if (!tag || !isHandle(tag)) throw new UserError(`${what} sets "${id}", which ${plant.id} does not offer.`)
  }
  const { law } = findById(laws, policy.law.kind, 'kind of law')
  return law.create(parseWith(law.schema, policy.law, `${what} is damaged in its law`), plant, policy)
}

/** Touches nothing. */
export function manualPolicy(plant: string): Policy {
  const tags = { reads: [], writes: [] }
  return {
    format: 1,
    name: 'manual',
    plant,
    method: 'manual',
    seed: null,
    data: '',
    tags,
    law: { kind: 'manual' },
  }
}

/** The mode in which a policy runs a scenario alone. One with a script stands in for the operator. */
export function unattendedMode(policy: Policy, scenario: Scenario): Mode {
  if (policy.script) return scenario.mode
  return policy.tags.writes.length > 0 ? 'learned' : 'manual'
}
