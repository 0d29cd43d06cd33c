/** Runs for a new user to replay and compare. They are simulated afresh, so they always match this engine. */
import { parseWith } from '#shared/errors'
import { scenarioSchema } from '#shared/scenario'
import sample from '../../engine/models/flotation/sample-shift.json'
import { unattendedSpec } from '../controllers'
import type { Services } from '../services'
import { runAndStore } from './batch-run'

const CONTROLLERS = ['fixed', 'intelligent', 'q-learning', 'smne']
const SEED = 7

export async function addSampleRuns(services: Services): Promise<number[]> {
  const scenario = parseWith(scenarioSchema, sample, 'The sample shift')
  const specs = CONTROLLERS.map((name) => unattendedSpec(services, scenario, name, SEED))
  const runs: number[] = []
  const stored = services.store.runs.list({ search: scenario.id, status: 'finished' })
  for (const spec of specs) {
    const earlier = stored.findLast(
      ({ controller, parent }) => controller === spec.controller.name && parent === null,
    )
    const shadow = spec === specs[0] ? specs[2].controller : specs[0].controller
    runs.push(
      (earlier ?? (await runAndStore(services, { spec: { ...spec, shadow }, note: scenario.summary }))).run,
    )
  }
  return runs
}
