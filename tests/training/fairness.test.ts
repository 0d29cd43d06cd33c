import { sumBy } from 'es-toolkit'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { faultPlanSchema } from '#shared/action'
import { bundledScenario } from '../support/plants'
import { attempt, inOrder } from './attempt'
import { shifts } from './cases'
import { acknowledgements } from './trainees'

/** A wider search takes more: `SHIFTS=1000 npx vitest run tests/training/fairness`. */
const RUNS = { seed: 1, numRuns: Number(process.env.SHIFTS ?? 30), endOnFailure: true }

const play = ({ scenario, seed, injections }, ...moves) =>
  attempt(scenario, { seed, moves: inOrder(injections, ...moves) })

test('doing nothing never passes, even with every alarm acknowledged', () => {
  fc.assert(
    fc.property(shifts, (shift) => {
      expect(play(shift, acknowledgements(shift.scenario)).passed).toBe(false)
    }),
    RUNS,
  )
})

test('a right repair never lowers a score', () => {
  fc.assert(
    fc.property(
      shifts.filter(({ rightCall }) => rightCall),
      (shift) => {
        const others = shift.moves.filter(([, { item }]) => item !== shift.rightCall[1].item)
        expect(play(shift, others, [shift.rightCall]).score).toBeGreaterThanOrEqual(play(shift, others).score)
      },
    ),
    RUNS,
  )
})

test('nor does mending one of two faults that cancel, though the plant does worse for it', () => {
  const plan = faultPlanSchema.parse({ fault: 'frother.dose:bias' })
  const shift = {
    scenario: bundledScenario('read-the-froth'),
    seed: 91597,
    injections: [[9, { type: 'inject', plan }]],
  }
  const [left, mended] = [play(shift), play(shift, [[42, { type: 'maintenance', item: 'frother-pump' }]])]
  expect(mended.line('profit').lost).toBeGreaterThan(left.line('profit').lost)
  expect(mended.score).toBe(left.score)
  expect(sumBy(mended.lines, ({ lost }) => lost)).toBe(100 - mended.score)
})

test('a needless repair never raises a score', () => {
  fc.assert(
    fc.property(shifts, (shift) => {
      expect(play(shift, shift.moves, [shift.needlessCall]).score).toBeLessThanOrEqual(
        play(shift, shift.moves).score,
      )
    }),
    RUNS,
  )
})
