/** Real meters rarely close a balance as well as the guard expects. */
import { supervisorSeconds } from '#shared/plant'
import { nominalValues } from '../plants/plant'
import type { Blocks } from './blocks'
import { average, quantile, rounded } from './statistics'
import { scaleOf, type Subject } from './subject'

const MARGIN = 1.25

/** A tolerance that the record's own periods keep to, if the plant's is too tight for them. */
export function balanceToleranceFor(subject: Subject, blocks: Blocks): number | undefined {
  const { shown } = subject
  const stride = Math.ceil(supervisorSeconds(shown, null) / blocks.seconds)
  const inputs = [...blocks.handles, ...blocks.feed, ...blocks.readings]
  const scales = inputs.map(({ tag }) => scaleOf(subject, tag))
  const means = nominalValues(shown).map((value, slot) => (shown.tags[slot].role === 'process' ? NaN : value))
  const shares = Float64Array.from({ length: Math.floor(blocks.count / stride) }, (_, period) => {
    inputs.forEach(({ slot, values }, i) => {
      means[slot] = scales[i] * average(values.subarray(period * stride, (period + 1) * stride))
    })
    return Math.abs(shown.dynamics.imbalance?.(means) ?? NaN)
  })
  const needed = rounded(MARGIN * quantile(shares, 0.99), 2)
  return needed > (shown.guard.balanceTolerance ?? Infinity) ? needed : undefined
}
