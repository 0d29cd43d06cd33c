import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { isShown } from '#shared/tag'
import { openAdviceDesk } from '#main/services/advise'
import { BANK, bundled, rig } from '../engine/rig'
import { CLI } from '../support/cli'
import { trainingScenario } from '../support/plants'
import { scratchDir, testServices } from '../support/services'

const VALUES = {
  'feed.rate': 750,
  'feed.grade': 1.2,
  'concentrate.grade': 15,
  'tail.grade': 0.11,
  'concentrate.flow': 55,
  'froth.depth': 24,
  air: 1.25,
  collector: 20,
  frother: 16,
}

function deskFor(name = 'intelligent') {
  const desk = openAdviceDesk(testServices(), name, BANK)
  const send = (minutes, values = {}) =>
    desk.answer(JSON.stringify({ seconds: 60 * minutes, values: { ...VALUES, ...values } }))
  return { desk, send }
}

test.each(['intelligent', 'q-learning', 'smne', 'mpc'])('%s advises as it does in the simulator', (name) => {
  const { desk } = deskFor(name)
  const run = rig(trainingScenario(BANK), { controller: bundled(name), mode: 'advisory', noisy: true })
  const shown = run.plant.tags.filter(isShown).map(({ id }) => id)
  for (let seconds = 0; seconds <= 3 * 3600; seconds += run.plant.scanSeconds) {
    const values = Object.fromEntries(shown.map((id) => [id, run.shown(id)]))
    const { set } = desk.answer(JSON.stringify({ seconds: 1.8e9 + seconds, values }))
    if (seconds % 1800 > 0) expect(set).toEqual({})
    else {
      for (const [id, value] of Object.entries(run.simulation.status.advice.values))
        expect(set[id] / value, `${id} at ${seconds} s`).toBeCloseTo(1, 9)
      run.act({ type: 'accept-advice' })
    }
    run.run(run.plant.scanSeconds / 60)
  }
})

test.each([1, 7, 30, 60])('lines that are %i min apart get a decision for each period', (spacing) => {
  const { send } = deskFor()
  const answers = Array.from({ length: Math.floor(240 / spacing) + 1 }, (_, i) => send(i * spacing))
  const periods = Math.floor(((answers.length - 1) * spacing) / Math.max(spacing, 30)) + 1
  expect(answers.filter(({ set }) => 'collector' in set)).toHaveLength(periods)
})

describe('the guard', () => {
  test('limits the move from the set-point in force', () => {
    expect(deskFor().send(0).set.collector).toBeCloseTo(26)
  })

  test("uses a loop's reading if it comes", () => {
    expect(deskFor().send(0, { 'collector.dose': 2 })).toEqual({
      set: {},
      reason: expect.stringContaining('Check the collector pump'),
    })
  })

  test.each([null, -9999])('holds on a reading of %s', (bad) => {
    expect(deskFor().send(0, { 'tail.grade': bad })).toEqual({
      set: {},
      reason: expect.stringContaining('tail grade reading is bad'),
    })
  })

  test.each([
    ['stops coming', undefined],
    ['freezes', 0.11],
  ])('holds on a reading that %s', (_how, value) => {
    const { send } = deskFor()
    const answers = Array.from({ length: 37 }, (_, i) =>
      send(5 * i, { 'tail.grade': i < 12 ? 0.11 + 1e-3 * Math.sin(i) : value }),
    )
    expect(answers[12].set).toHaveProperty('collector')
    expect(answers[36].reason).toContain('tail grade reading is stale')
  })
})

test.each([
  ['{"seconds": 60,', /The line/],
  ['[]', /./],
  ['{"values": {}}', /seconds/],
  ['{"seconds": 0, "values": {"air": 1.3}}', /not after the last line/],
  ['{"seconds": 60, "values": {"air": "high"}}', /air/],
  ['{"seconds": 60, "values": {"air": 900}}', /air: 900 cannot be in force/],
  ['{"seconds": 60, "values": {"__proto__": 1, "nothing": 2}}', /none of these is a tag/],
  ['x'.repeat(1_000_001), /longer than/],
])('bad line %# gets an error, and changes nothing', (line, error) => {
  const [spoilt, clean] = [deskFor(), deskFor()]
  for (const { send } of [spoilt, clean]) send(0)
  expect(spoilt.desk.answer(line)).toEqual({ error: expect.stringMatching(error) })
  expect(spoilt.send(30)).toEqual(clean.send(30))
})

test('the first line must have what the policy needs', () => {
  expect(deskFor().send(0, { air: undefined, 'tail.grade': undefined }).error).toMatch(
    /needs tail.grade, air/,
  )
})

test.each(['true-ore', 'manual'])('%s cannot advise', (name) => {
  expect(() => deskFor(name)).toThrow(/true values|moves nothing/)
})

test('the command answers each line with a line, and carries on after a bad one', () => {
  const line = (seconds) => JSON.stringify({ seconds, values: VALUES })
  const input = [`\uFEFF${line(0)}`, 'oops', '', line(300), line(1800)].join('\r\n')
  const args = [CLI, 'advise', 'mpc', '--plant', BANK, '--json', '--data-dir', scratchDir()]
  const { stdout, status } = spawnSync(process.execPath, args, { input, encoding: 'utf8' })
  const answers = stdout
    .trimEnd()
    .split('\n')
    .map((answer) => JSON.parse(answer))
  expect(status).toBe(0)
  expect(answers.map(({ set, error }) => (error ? 'error' : Object.keys(set).length))).toEqual([
    4,
    'error',
    0,
    4,
  ])
})
