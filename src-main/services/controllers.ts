/** Finds controllers: the built-in ones, the policy library, and policy files. */
import { isEqual } from 'es-toolkit'
import { CONTROLLERS, isBuiltIn, readsAsBuiltIn } from '#shared/controllers'
import { parseWith, UserError } from '#shared/errors'
import { policySchema, type ControllerChoice, type Policy } from '#shared/policy'
import type { RunSpec } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import { createSupervisor, manualPolicy, unattendedMode } from '../engine/control/policies'
import { getPlant, plantOf } from '../engine/plants/registry'
import { checkScript, inField } from '../engine/simulation/validation'
import { readJsonFile } from '../exchange/json-file'
import { looksLikeFile } from './scenarios'
import type { Services } from './services'

type WithStore = Pick<Services, 'store'>

const bundled = Object.values(
  import.meta.glob<Policy>('../../resources/policies/*/*.json', { eager: true, import: 'default' }),
)

/** The built-in controllers of a plant, in the order that screens list them. */
export function builtInPolicies(plant: string): Policy[] {
  const available = [manualPolicy(plant), ...bundled.filter((policy) => policy.plant === plant)]
  return Object.keys(CONTROLLERS).flatMap((name) => available.filter((policy) => policy.name === name))
}

/** Every built-in controller that moves something, with `fixed` first as the baseline. */
export function usualContestants(plant: string): string[] {
  return builtInPolicies(plant)
    .slice(1)
    .map(({ name }) => name)
}

export function libraryPolicies(services: WithStore): Policy[] {
  return services.store
    .documents<Policy>('policy')
    .list()
    .map(({ body }) => body)
}

export function controllerChoices(services: WithStore, plant: string, inLesson: boolean): ControllerChoice[] {
  const builtIn = [...builtInPolicies(plant).map(({ name }) => name), ...(inLesson ? ['reference'] : [])]
  return [
    ...builtIn.map((id) => ({ id, label: CONTROLLERS[id].label, description: CONTROLLERS[id].description })),
    ...libraryPolicies(services)
      .filter((policy) => policy.plant === plant)
      .map(({ name, data, unproven }) => ({
        id: name,
        label: unproven ? `${name} (unproven)` : name,
        description: data,
      })),
  ]
}

/** Reads a policy file and checks that it works on its own plant. */
export function readPolicyFile(file: string): Policy {
  const policy = parseWith(policySchema, readJsonFile(file), `${file} is not a usable policy`)
  inField(file, () => createSupervisor(policy, getPlant(policy.plant)))
  return policy
}

/** By name or file, checked against the scenario's plant. */
export function resolveController(services: WithStore, scenario: Scenario, name: string): Policy {
  if (name === 'reference') return referencePolicy(services, scenario)
  const policy =
    builtInPolicies(scenario.plant).find((each) => each.name === name) ??
    (isBuiltIn(name) ? undefined : userPolicy(services, name))
  if (!policy) {
    const choices = controllerChoices(services, scenario.plant, !!scenario.lesson).map(({ id }) => id)
    throw new UserError(
      `${scenario.plant} has no controller "${name}". Choose from: ${choices.join(', ')}, or a policy file.`,
    )
  }
  createSupervisor(policy, plantOf(scenario))
  checkScript(scenario, policy.script ?? [], `${name}: script`)
  return policy
}

function userPolicy(services: WithStore, name: string): Policy | undefined {
  const saved = services.store.documents<Policy>('policy').get(name)
  if (saved ?? !looksLikeFile(name)) return saved
  const policy = readPolicyFile(name)
  // Otherwise its runs would be credited to a built-in controller.
  const isImpostor =
    readsAsBuiltIn(policy.name) && !builtInPolicies(policy.plant).some((own) => isEqual(own, policy))
  return isImpostor ? { ...policy, name: `${policy.name} (file)` } : policy
}

/** The controller behind a scenario's Advisory and Learned modes. */
export function advisorOf(services: WithStore, scenario: Scenario): Policy {
  const name = scenario.controller ?? plantOf(scenario).usualController
  if (name === 'reference') throw new UserError('controller: the reference solution cannot be the advisor.')
  return resolveController(services, scenario, name)
}

function referencePolicy(services: WithStore, scenario: Scenario): Policy {
  if (!scenario.lesson)
    throw new UserError(`"${scenario.title}" is not a lesson, so it has no reference solution.`)
  return { ...advisorOf(services, scenario), name: 'reference', script: scenario.lesson.solution }
}

/** A run that nobody operates. `manual` touches nothing, not even the mode that the scenario starts in. */
export function unattendedSpec(services: WithStore, scenario: Scenario, name: string, seed: number): RunSpec {
  const controller =
    name === 'manual' && scenario.mode === 'learned'
      ? { ...advisorOf(services, scenario), name, script: [] }
      : resolveController(services, scenario, name)
  return { scenario, seed, controller, mode: unattendedMode(controller, scenario), shadow: null }
}
