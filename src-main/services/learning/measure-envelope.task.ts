import type { Envelope, Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import { measureEnvelope } from '../../engine/episodes/envelope'

export default function measure({ scenario, policy }: { scenario: Scenario; policy: Policy }): Envelope {
  return measureEnvelope(scenario, policy)
}
