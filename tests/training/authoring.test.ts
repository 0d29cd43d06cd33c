import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { actionSchema } from '#shared/action'
import { startRequestSchema } from '#shared/live'
import { Simulation } from '#main/engine/simulation/simulation'
import { unattendedSpec } from '#main/services/controllers'
import { prepareRework, reworkSpec } from '#main/services/exchange/rework'
import { ControlRoom } from '#main/services/live/control-room'
import { savedScenarios } from '#main/services/scenarios'
import { draftLesson, saveIfSound } from '#main/services/training/authoring'
import { importLines } from '../exchange/support'
import { testServices } from '../support/services'

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }))
afterEach(() => vi.useRealTimers())

const PLAY = [
  [6, { type: 'set', tag: 'collector', value: 30 }],
  [6, { type: 'loop-trim', loop: 'cell2.level', value: 3 }],
  [9, { type: 'inject', plan: { fault: 'feed.grade:noise' } }],
  [12, { type: 'clear', index: 0 }],
  [75, { type: 'inject', plan: { fault: 'air-loss' } }],
  [81, { type: 'maintenance', item: 'blower' }],
  [81, { type: 'acknowledge' }],
  [90, { type: 'set', tag: 'frother', value: 23 }],
  [150],
]

/** A wandering feed, worked by hand. At 3600× a frame is three minutes. */
async function played() {
  const services = testServices()
  const room = new ControlRoom(services, () => {})
  onTestFinished(() => room.leave())
  const run = room.start(startRequestSchema.parse({ scenario: 'variable-ore', seed: 5 }))
  room.operate((shift) => shift.adjust({ frozen: false, speed: 3600, slowOnAlarm: false }))
  for (const [minutes, action] of PLAY) {
    while (room.frame.moment.seconds < 60 * minutes) vi.advanceTimersByTime(50)
    if (action) room.operate((shift) => shift.act(actionSchema.parse(action)))
  }
  await room.end()
  const stored = services.store.runs.open(run)
  const column = stored.details.channels.findIndex(({ id }) => id === 'true/earned')
  return {
    services,
    earnedBy: (minutes) => stored.momentAt(60 * minutes).values[column],
    draft: (fromMinutes, toMinutes) =>
      draftLesson(services, { run, title: 'Día de aire', fromMinutes, toMinutes }),
  }
}

test("a stretch's solution earns what the instructor did in that stretch, on any seed", async () => {
  const { services, earnedBy, draft } = await played()
  for (const [from, to] of [
    [0, 150],
    [60, 141],
    [78, 150],
  ]) {
    const lesson = await draft(from, to)
    const { earned } = new Simulation(unattendedSpec(services, lesson, 'reference', 77)).advance()
    expect(earned / (earnedBy(to) - earnedBy(from))).toBeCloseTo(1, from === 78 ? 1 : 2)
  }
})

test('a repaired fault waits for the trainee, a cleared one ends by itself, and the lesson can be saved', async () => {
  const { services, draft } = await played()
  expect((await draft(0, 150)).faults).toMatchObject([
    { forMinutes: expect.closeTo(3, -0.5) },
    { fault: 'air-loss' },
  ])
  const lesson = await draft(60, 9999)
  expect(lesson).toMatchObject({ id: 'dia-de-aire', hours: 1.5, start: { collector: 30 } })
  expect(lesson.faults.map(({ fault, forMinutes }) => [fault, forMinutes])).toEqual([['air-loss', undefined]])
  expect(lesson.lesson.solution.map(({ after, action }) => [after, action.type])).toEqual([
    ['fault-1', 'maintenance'],
    [undefined, 'set'],
  ])
  await expect(draft(90, 90)).rejects.toThrow('ends after it begins')

  const save = (changes) => saveIfSound(services, { ...lesson, ...changes }, { ifTaken: 'ask' })
  await expect(save({ faults: [{ ...lesson.faults[0], atMinutes: 500 }] })).rejects.toThrow('can never come')
  await expect(save({ faults: [], lesson: { solution: [] } })).rejects.toThrow('Doing nothing passes')
  expect(savedScenarios(services)).toEqual([])
  expect(await save({})).toHaveProperty('saved.id', 'dia-de-aire')
})

test("a re-worked record gives its feed from the stretch's start, and the record itself gives no lesson", async () => {
  const services = testServices()
  const lines = ['Time (min),Feed rate,Collector SP', '0,700,25', '20,850,40', '30,800,35', '45,800,35']
  const record = (await importLines(lines, { plant: 'flotation-bank' }, services)).run
  const room = new ControlRoom(services, () => {})
  const run = room.startSpec(
    reworkSpec(services, await prepareRework(services, { run: record, fromHours: 0 })),
    null,
  )
  room.operate((shift) => shift.adjust({ frozen: false, speed: 3600, slowOnAlarm: false }))
  vi.advanceTimersByTime(7 * 50)
  room.operate((shift) => shift.act({ type: 'set', tag: 'collector', value: 33 }))
  vi.advanceTimersByTime(7 * 50)
  await room.end()
  const request = { title: 'Night of the surge', fromMinutes: 10, toMinutes: 40 }
  expect(await draftLesson(services, { run, ...request })).toMatchObject({
    recorded: [{ tag: 'feed.rate', seconds: [0, 600, 1200], values: [700, 850, 800] }],
    lesson: { solution: [{ minutes: 11, action: { tag: 'collector', value: 33 } }] },
  })
  await expect(draftLesson(services, { run: record, ...request })).rejects.toThrow('Re-work it first')
})
