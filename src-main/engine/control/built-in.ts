/** The controllers that come with a plant. */
import { uniqBy } from 'es-toolkit'
import { CONTROLLERS } from '#shared/controllers'
import type { Policy } from '#shared/policy'
import type { Tag } from '#shared/tag'
import { bundledPolicies } from '../plants/bundled'
import type { Plant } from '../plants/plant'
import { bundledKin } from '../plants/registry'
import { builtInMpc } from './mpc/policy'
import { lackForMpc } from './mpc/steady-model'
import { blankPolicy, createSupervisor, manualPolicy } from './policies'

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

/** A bundled policy knows only its own plant's feed. A site that gives its own set-points has those as its baseline. */
function carriesOver(policy: Policy, from: Plant, to: Plant): boolean {
  if (from === to) return true
  const roles = policy.role === 'baseline' ? ['disturbance', 'setpoint'] : ['disturbance']
  const nominals = ({ tags }: Plant): string =>
    tags.flatMap(({ role, nominal }) => (roles.includes(role) ? nominal : [])).join()
  const size = ({ objective }: Plant): number => objective.bestSteadyProfit ?? 1
  if (nominals(from) !== nominals(to) || Math.abs(Math.log(size(to) / size(from))) > Math.LN2) return false
  try {
    createSupervisor(policy, to)
    return true
  } catch {
    return false
  }
}

/** In the order that screens list them. */
export function builtInPolicies(plant: Plant): Policy[] {
  const inherited = bundledKin(plant).flatMap((kin) =>
    bundledPolicies().filter((policy) => policy.plant === kin.id && carriesOver(policy, kin, plant)),
  )
  const available = uniqBy([...inherited, ...untunedPolicies(plant)], ({ name }) => name)
  return Object.keys(CONTROLLERS).flatMap((name) => available.filter((policy) => policy.name === name))
}
