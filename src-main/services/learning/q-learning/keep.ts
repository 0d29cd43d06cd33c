import { UserError } from '#shared/errors'
import { formatDuration } from '#shared/format'
import type { Policy } from '#shared/policy'
import { settledLaw } from '../../../engine/learning/q-learning/adaptive'
import { referenceTo, plantOf } from '../../../engine/plants/registry'
import type { Store } from '../../../storage/store'

/** What a run's controller had learned by a moment, as a policy that neither probes nor learns. */
export function policyLearnedIn(store: Store, run: number, seconds = Infinity): Policy {
  const stored = store.runs.open(run)
  const { spec } = stored.details
  const advice = stored.momentAt(seconds).status?.advice
  if (!spec || !advice?.adaptation)
    throw new UserError(`Run ${run} had no controller that learns as it runs.`)
  const { gains, hours } = advice.adaptation
  const { site: _site, beatsFixed: _verdict, ...controller } = spec.controller
  return {
    ...controller,
    ...referenceTo(plantOf(spec.scenario)),
    name: `Learned in run ${run}, day ${Math.max(Math.ceil(advice.seconds / 86_400), 1)}`,
    data: `${formatDuration(3600 * hours)} of learning in run ${run}, on "${spec.scenario.title}". It no longer probes or learns.`,
    law: settledLaw(spec.controller, gains),
  }
}
