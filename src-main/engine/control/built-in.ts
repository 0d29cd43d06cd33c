/** The controllers that come with a plant. */
import { uniqBy, zipObject } from 'es-toolkit'
import { CONTROLLERS } from '#shared/controllers'
import type { Policy } from '#shared/policy'
import type { Tag } from '#shared/tag'
import { builtInAdaptive } from '../learning/q-learning/adaptive'
import { bundledPolicies } from '../plants/bundled'
import type { Plant } from '../plants/plant'
import { bundledKin, tunedPlant } from '../plants/registry'
import fixed from './laws/fixed'
import { builtInMpc } from './mpc/policy'
import { lackForMpc } from './mpc/steady-model'
import { blankPolicy, createSupervisor, manualPolicy, otherPlantOf } from './policies'

function setpointsOf({ tags }: Plant): Tag[] {
  return tags.filter(({ role }) => role === 'setpoint')
}

/** Those that any plant has, with no tuning. */
function untunedPolicies(plant: Plant): Policy[] {
  const tags = { reads: [], writes: setpointsOf(plant).map(({ id }) => id) }
  const usual = {
    ...blankPolicy(plant, 'search', 'fixed'),
    data: "The plant's nominal set-points.",
    tags,
    law: { kind: 'fixed', values: setpointsOf(plant).map(({ nominal }) => nominal) },
  }
  const yardstick = {
    ...blankPolicy(plant, 'true-ore'),
    data: "The plant's own equations and the true feed, which no real controller has.",
    tags,
    law: { kind: 'true-ore' },
  }
  return [
    manualPolicy(plant.id),
    usual,
    ...(lackForMpc(plant) ? [] : [builtInMpc(plant)]),
    ...(plant.dynamics.steadyProfit ? [yardstick] : []),
  ]
}

function fits(policy: Policy, plant: Plant): boolean {
  try {
    createSupervisor(policy, plant)
    return true
  } catch {
    return false
  }
}

/** A policy knows only its own plant's feed. A site that gives its own set-points has those as its baseline. */
function carriesOver(policy: Policy, from: Plant, to: Plant): boolean {
  if (from === to) return true
  const roles = policy.role === 'baseline' ? ['disturbance', 'setpoint'] : ['disturbance']
  const nominals = ({ tags }: Plant): string =>
    tags.flatMap(({ role, nominal }) => (roles.includes(role) ? nominal : [])).join()
  const size = ({ objective }: Plant): number => objective.bestSteadyProfit ?? 1
  const isSimilar = nominals(from) === nominals(to) && Math.abs(Math.log(size(to) / size(from))) <= Math.LN2
  return isSimilar && fits(policy, to)
}

/** Whether one that was commissioned for a site still serves it, after any edits. One that took no training is made afresh. */
function stillServes(policy: Policy, plant: Plant): boolean {
  if (otherPlantOf(policy, plant) === null) return fits(policy, plant)
  const tuned = tunedPlant(policy)
  return policy.seed !== null && !!tuned && carriesOver(policy, tuned, plant)
}

/** In the order that screens list them. Those that were `commissioned` for it take the place of their namesakes. */
export function builtInPolicies(plant: Plant, commissioned: readonly Policy[] = []): Policy[] {
  const inherited = bundledKin(plant).flatMap((kin) =>
    bundledPolicies().filter((policy) => policy.plant === kin.id && carriesOver(policy, kin, plant)),
  )
  const own = commissioned.filter((policy) => stillServes(policy, plant))
  const available = uniqBy([...own, ...inherited, ...untunedPolicies(plant)], ({ name }) => name)
  const all = [...builtInAdaptive(plant, available), ...available]
  return Object.keys(CONTROLLERS).flatMap((name) => all.find((policy) => policy.name === name) ?? [])
}

/** The plant's own fixed set-points, by id. They are known to be good. */
export function knownGoodSetpoints(plant: Plant): Record<string, number> {
  const { tags, law } = builtInPolicies(plant).filter(({ role }) => role === 'baseline')[0]
  return zipObject(tags.writes, fixed.schema.parse(law).values)
}
