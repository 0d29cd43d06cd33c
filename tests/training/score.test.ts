import { sumBy } from 'es-toolkit'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { faultPlanSchema } from '#shared/action'
import { scenarioOf } from '../engine/rig'
import { attempt, dollarsIn } from './attempt'

const call = (item) => ({ type: 'maintenance', item })
const ACKNOWLEDGE = { type: 'acknowledge' }
const MEND = call('collector-pump')
const REPAIR_AIM = { type: 'repair', fault: 'pump', minutes: 30 }

/** The pump fails at 00:20 and alarms at 00:21:30. The reference calls at 00:25, and has it back at 00:45. */
function lessonWith(...tests) {
  return scenarioOf({
    hours: 2,
    speed: 30,
    faults: [{ fault: 'collector-pump-failure', name: 'pump', atMinutes: 20 }],
    lesson: {
      aims: tests.map((each) => ({ text: 'An aim', points: 1, test: each })),
      solution: [{ after: 'pump', minutes: 5, action: MEND }],
    },
  })
}
const LESSON = lessonWith(REPAIR_AIM)
const attentive = Array.from({ length: 59 }, (_, i) => [2 * i + 2, ACKNOWLEDGE])
const inOrder = (...moves) => moves.flat().sort(([a], [b]) => a - b)
const AS_THE_REFERENCE = inOrder(attentive, [[25, MEND]])

test('doing what the reference does scores 100, and touching nothing scores 0', () => {
  expect(attempt(LESSON, { moves: AS_THE_REFERENCE }).score).toBe(100)
  expect(attempt(LESSON, { controller: 'reference' }).score).toBe(100)
  expect(attempt(LESSON).score).toBe(0)
})

test('profit is scaled in a straight line between touching nothing and the reference', () => {
  const { lost, explanation } = attempt(LESSON, { moves: [[55, MEND]] }).line('profit')
  const [worked, reference, untouched] = dollarsIn(explanation)
  expect(untouched).toBeLessThan(worked)
  expect(worked).toBeLessThan(reference)
  expect(lost).toBe(Math.round((30 * (reference - worked)) / (reference - untouched)))
})

test("an instructor's fault befalls the yardsticks too, so it costs a trainee who matches the reference nothing", () => {
  const plan = faultPlanSchema.parse({ fault: 'oxidised-ore', size: 40 })
  const moves = inOrder(AS_THE_REFERENCE, [[61, { type: 'inject', plan }]])
  const [calm, upset] = [AS_THE_REFERENCE, moves].map((each) => attempt(LESSON, { moves: each }))
  expect(upset.line('profit').explanation).not.toBe(calm.line('profit').explanation)
  expect(upset.score).toBe(100)
})

test('an aim is met if the instructor cancels its fault', () => {
  expect(attempt(LESSON, { moves: [[1, { type: 'clear', index: 0 }]] }).score).toBe(100)
})

test('a plant that makes nothing is off specification', () => {
  const { lost } = attempt(LESSON, { moves: [[0, { type: 'set', tag: 'feed.gate', value: 0 }]] }).line(
    'specification',
  )
  expect(lost).toBe(20)
})

describe('a shift that is ended early', () => {
  test('keeps only the share that was worked, however well', () => {
    const { score, line } = attempt(LESSON, {
      moves: AS_THE_REFERENCE.filter(([at]) => at < 90),
      minutes: 90,
    })
    expect(score).toBe(75)
    expect(line('unfinished').explanation).toContain('01:30 of 02:00')
  })

  test.each([0, 0.25, 1])('at %f minutes scores nothing', (minutes) => {
    expect(attempt(LESSON, { minutes }).score).toBe(0)
  })
})

test.each([
  ['in time', [[26, ACKNOWLEDGE]], 0, '1 of 1 acknowledged in time.'],
  ['by shelving it', [[23, { type: 'shelve', alarm: 'collector.dose:low', minutes: 30 }]], 0, '1 of 1'],
  ['late', [[27, ACKNOWLEDGE]], 5, 'Late: Collector dose low at 00:21 (after 6 min, with 5 min allowed).'],
  ['with silence alone', [[22, { type: 'silence' }]], 10, 'Never acknowledged: Collector dose low at 00:21.'],
])('answering an alarm %s', (_how, moves, lost, words) => {
  const line = attempt(LESSON, { moves, minutes: 30 }).line('alarms')
  expect(line.lost).toBe(lost)
  expect(line.explanation).toContain(words)
})

test('an alarm raised just before the end is not held against the trainee', () => {
  expect(attempt(LESSON, { minutes: 23 }).line('alarms').lost).toBe(0)
})

const depth = (value) => ({ type: 'set', tag: 'froth.depth', value })
const DEEP = { type: 'hold', tag: 'froth.depth', min: 30, after: 'pump', toMinutes: 40, share: 1 }
const LAB = { type: 'action', action: 'lab-sample', fromMinutes: 10, toMinutes: 30 }
const CALLS = { type: 'no-needless-calls' }

test.each([
  [REPAIR_AIM, [[30, MEND]], 0, 'put right after 30 min.'],
  [REPAIR_AIM, [[31, MEND]], 20, 'after 31 min, and the aim allows 30 min'],
  [REPAIR_AIM, [[25, call('blower')]], 40, 'never mended. The call to make was: Collector pump'],
  [DEEP, [[20, depth(35)]], 0, '100 % of the time between 00:20 and 01:00'],
  [DEEP, [[30, depth(35)]], 20, '75 % of the time'],
  [DEEP, [[45, depth(35)]], 40, 'The aim asks for 100 %'],
  [
    { ...DEEP, untilMended: true },
    [
      [20, depth(35)],
      [25, MEND],
      [45, depth(25)],
    ],
    0,
    'between 00:20 and 00:45',
  ],
  [{ ...DEEP, untilMended: true, fromMinutes: 30 }, [[25, MEND]], 0, 'over by 00:45'],
  [LAB, [[15, { type: 'lab-sample' }]], 0, 'at 00:15'],
  [LAB, [[5, { type: 'lab-sample' }]], 40, 'ask for a lab sample was between 00:10 and 00:30'],
  [
    { type: 'mode', modes: ['advisory'] },
    [[6, { type: 'mode', mode: 'advisory' }]],
    0,
    'in Advisory for 95 %',
  ],
  [
    { type: 'loop', loop: 'frother', mode: 'CAS' },
    [[12, { type: 'set', tag: 'frother.pump', value: 33 }]],
    40,
    '10 %',
  ],
  [CALLS, [[25, MEND]], 0, 'never called to sound equipment'],
  [CALLS, [[25, call('blower')]], 20, 'nothing wrong with: Blower, called at 00:25'],
  [
    CALLS,
    [
      [25, MEND],
      [30, { type: 'clear', index: 0 }],
    ],
    0,
    'never called to sound equipment',
  ],
])('the aim %j, after %j, loses %i of its 40 points', (aim, moves, lost, words) => {
  const line = attempt(lessonWith(aim), { moves }).line('aim')
  expect(line).toMatchObject({ possible: 40, lost })
  expect(line.explanation).toContain(words)
})

test('whatever is done, the lines are worth 100 and their explained losses add up to what the score lacks', () => {
  const action = fc.constantFrom(MEND, ACKNOWLEDGE, call('blower'), depth(10), depth(45), {
    type: 'lab-sample',
  })
  const moves = fc.array(fc.tuple(fc.integer({ min: 0, max: 60 }), action), { maxLength: 8 })
  const aims = fc.subarray([REPAIR_AIM, DEEP, LAB, CALLS])
  fc.assert(
    fc.property(aims, moves, fc.integer({ min: 60, max: 120 }), (tests, given, minutes) => {
      const { score, lines } = attempt(lessonWith(...tests), { moves: inOrder(given), minutes })
      expect(sumBy(lines, ({ possible }) => possible)).toBe(100)
      expect(sumBy(lines, ({ lost }) => lost)).toBe(100 - score)
      expect(score).toBeGreaterThanOrEqual(0)
      for (const { lost, explanation } of lines) {
        expect(Number.isInteger(lost) && lost >= 0).toBe(true)
        expect(explanation).toMatch(/^[^—]+\.$/)
      }
    }),
    { seed: 1, numRuns: 30 },
  )
})
