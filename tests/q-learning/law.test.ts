import { expect, test } from 'vitest'
import { createSupervisor, manualPolicy } from '#main/engine/control/policies'
import { BANK, rig } from '../engine/rig'
import { getPlant } from '../support/plants'

/** Collector in proportion to feed grade. */
function policyWith({ output = {}, input = {}, selector = 'project' } = {}) {
  const inputs = [{ tag: 'feed.grade', of: 'mean', centre: 0.9, scale: 0.2, log: true, ...input }]
  const outputs = [
    {
      tag: 'collector',
      centre: 30,
      scale: 0.1,
      log: true,
      offset: 0,
      gains: [2],
      bounds: [20, 45],
      ...output,
    },
  ]
  const tags = { reads: ['feed.grade'], writes: ['collector'] }
  return {
    ...manualPolicy(BANK),
    name: 'mine',
    tags,
    law: { kind: 'state-feedback', inputs, outputs, selector },
  }
}

const adviceAt = (grade, changes = {}) =>
  rig({ start: { 'feed.grade': grade }, guard: false }, { controller: policyWith(changes) }).simulation.status
    .advice

test('a move comes with its reason in plant words', () => {
  const { values, reason } = adviceAt(1.2)
  expect(values.collector).toBeCloseTo(40, 9)
  expect(reason).toBe(
    'Raise collector from 25.0 to 40.0 g/t, because feed grade is on the high side, at 1.20 % Cu.',
  )
  expect(adviceAt(0.75).reason).toBe('No change is needed.')
})

test("out of bounds it stops at the bound, or by the paper's Rule 2 keeps the old set-point", () => {
  expect(adviceAt(1.8)).toMatchObject({
    values: { collector: 45 },
    reason: expect.stringContaining('as far as it has learned'),
  })
  expect(adviceAt(1.8, { selector: 'hold' })).toMatchObject({
    values: { collector: 25 },
    reason: expect.stringContaining('out of bounds'),
  })
  expect(adviceAt(1.2, { selector: 'hold' }).values.collector).toBeCloseTo(40, 9)
})

test('a reading that has no logarithm holds the set-points', () => {
  const controller = policyWith({ input: { tag: 'feed.rate', centre: 750 } })
  controller.tags.reads = ['feed.rate']
  const bank = rig({ guard: false }, { controller })
  expect(bank.simulation.status.advice.holding).toBe(false)
  expect(bank.inject('feed-trip').run(60).simulation.status.advice.holding).toBe(true)
})

test.each([
  [{ output: { gains: [1, 2] } }, '2 gains for 1 inputs'],
  [{ output: { tag: 'air' } }, 'not the tags that it writes'],
  [{ output: { bounds: [45, 20] } }, 'wrong way round'],
  [{ output: { bounds: [20, 450] } }, 'Collector of 450 is out of range'],
  [{ input: { tag: 'feed.oxidised' } }, 'not among the tags that it reads'],
  [{ input: { centre: 0 } }, 'above zero'],
  [{ input: { scale: 0 } }, 'inputs[0].scale'],
])('a damaged policy is refused by its cause: %j', (changes, cause) => {
  expect(() => createSupervisor(policyWith(changes), getPlant(BANK))).toThrow(cause)
})
