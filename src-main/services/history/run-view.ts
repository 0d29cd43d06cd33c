import type { RunView } from '#shared/live'
import { caveatsOf } from '../../engine/control/caveats'
import { plantOf } from '../../engine/plants/registry'
import type { Store } from '../../storage/store'
import { obstacleToSimulating } from './carried'

export function viewOf(store: Store, run: number): RunView {
  const summary = store.runs.summary(run)
  const stored = store.runs.open(run)
  const { channels, spec, source, carried } = stored.details
  const obstacle = obstacleToSimulating(stored)
  return {
    summary,
    channels,
    plant: carried?.description ?? null,
    scenario: spec && { ...spec.scenario, recorded: [], script: [] },
    aims:
      spec?.scenario.lesson?.aims.map(({ text, critical }) => (critical ? `${text} (critical)` : text)) ?? [],
    controller: spec && {
      name: spec.controller.name,
      writes: spec.controller.tags.writes,
      caveats: caveatsOf(spec.controller, obstacle === null ? plantOf(spec.scenario) : null),
    },
    shadow: spec?.shadow?.name ?? null,
    source,
    obstacle,
  }
}
