/** What the lesson forms offer in their lists. */
import { groupBy } from 'es-toolkit'
import { faultName } from '#shared/lesson'
import type { PlantDescription } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import { labelOf, type Tag } from '#shared/tag'

export interface Choice<Id = string> {
  id: Id
  label: string
}

export function choicesOf<Id extends string>(labels: Readonly<Record<Id, string>>): Choice<Id>[] {
  return (Object.entries(labels) as [Id, string][]).map(([id, label]) => ({ id, label }))
}

export function tagChoices(tags: readonly Tag[]): Choice[] {
  return tags.map((tag) => ({ id: tag.id, label: labelOf(tag) }))
}

/** Puts before each family, such as the cells' levels, a choice that stands for `any` or `every` place. */
export function withPlaces(choices: readonly Choice[], word: 'any' | 'every'): Choice[] {
  const families = groupBy(choices, ({ id }) => id.replace(/\d+/, '*'))
  return Object.entries(families).flatMap(([id, members]) =>
    members.length > 1
      ? [{ id, label: members[0].label.replace(/ · .*/, '').replace(/\d+/, `(${word})`) }, ...members]
      : members,
  )
}

/** The scenario's faults and pools, by the names that aims, hints and steps know them by. */
export function faultChoices({ faults, pools = [] }: Scenario, plant: PlantDescription): Choice[] {
  const labelOfFault = (id: string): string => plant.faults.find((kind) => kind.id === id)?.label ?? id
  return [
    ...faults.map((plan, i) => ({
      id: faultName(plan),
      label: `Fault ${i + 1}: ${labelOfFault(plan.fault)}`,
    })),
    ...pools.map(({ name }, i) => ({ id: name, label: `The fault of pool ${i + 1}` })),
  ]
}

/** A name that none of the scenario's faults and pools has. */
export function freeName({ faults, pools = [] }: Scenario, stem: string): string {
  const taken = new Set([...faults.map(faultName), ...pools.map(({ name }) => name)])
  let number = 1
  while (taken.has(`${stem}-${number}`)) number++
  return `${stem}-${number}`
}
