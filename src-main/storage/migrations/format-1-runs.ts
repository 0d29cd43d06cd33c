/** Brings a run of format 1 up to date, in a store or in a run file. Such a run named its plant, and did not carry it. */
import { once, pickBy, zipObject } from 'es-toolkit'
import { findById } from '#shared/errors'
import type { PlantDescription } from '#shared/plant'
import { roleOfMethod, type Policy } from '#shared/policy'
import type { RunDetails, Status } from '#shared/run'
import declared from './format-1-plants.json?raw'

/** As release 0.1.0 declared them, the bank with the most cells that it could have. Never regenerate the file. */
const releasedPlants = once(() => JSON.parse(declared) as PlantDescription[])
const CELLS = { usual: 4, most: 10 }

function withCells(bank: PlantDescription, cells: number): PlantDescription {
  const exists = (id: string): boolean => Number(/^cell(\d+)/.exec(id)?.[1] ?? 0) <= cells
  const kept = <Item extends { id: string }>(items: readonly Item[]): Item[] =>
    items.filter(({ id }) => exists(id))
  const lastValve = (tag: string): string => (tag === `cell${CELLS.most}.valve` ? `cell${cells}.valve` : tag)
  return {
    ...bank,
    tags: kept(bank.tags),
    loops: kept(bank.loops),
    faults: kept(bank.faults),
    items: kept(bank.items),
    alarms: kept(bank.alarms).map(({ suppressWhen, ...alarm }) => ({
      ...alarm,
      ...(suppressWhen && {
        suppressWhen: suppressWhen.map((when) => ({ ...when, tag: lastValve(when.tag) })),
      }),
    })),
    stopped: pickBy(bank.stopped ?? {}, (_, id) => exists(id)) as Record<string, number>,
    procedures: bank.procedures.map((procedure) => ({
      ...procedure,
      steps: procedure.steps.map(({ text, actions }) => ({
        text,
        actions: actions.filter((action) =>
          exists('loop' in action ? action.loop : 'tag' in action ? action.tag : ''),
        ),
      })),
    })),
  }
}

export function upgradePolicy(policy: Policy): Policy {
  const standIns: Partial<Record<string, Policy['role']>> = { reference: 'reference', manual: 'manual' }
  return { ...policy, role: (policy.script && standIns[policy.name]) ?? roleOfMethod(policy.method) }
}

export function upgradeDetails(details: RunDetails, plant: string | null): RunDetails {
  if (plant === null) return details
  const { spec } = details
  const released = findById(releasedPlants(), plant, 'plant')
  const description =
    plant === 'flotation-bank' ? withCells(released, spec?.scenario.settings.cells ?? CELLS.usual) : released
  const site = { format: 1 as const, id: plant, title: released.title, basedOn: plant }
  return {
    ...details,
    spec: spec && {
      ...spec,
      controller: upgradePolicy(spec.controller),
      shadow: spec.shadow && upgradePolicy(spec.shadow),
    },
    carried: { site, description, version: 1 },
  }
}

/** Its loops were in the order of the plant's declaration. */
export function upgradeStatus(status: Status, { carried }: RunDetails): Status {
  const ids = carried?.description.loops.map(({ id }) => id) ?? []
  return { ...status, loops: zipObject(ids, Object.values(status.loops)) }
}
