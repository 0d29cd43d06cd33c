import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { actionSchema } from '#shared/action'
import { startRequestSchema } from '#shared/live'
import { compare } from '#main/services/comparison/compare'
import { verifyRun, whatIf } from '#main/services/history/revisit'
import { ControlRoom } from '#main/services/live/control-room'
import { rowsOf } from '../support/runs'
import { testServices } from '../support/services'

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }))
afterEach(() => vi.useRealTimers())

function openRoom(request = {}, services = testServices()) {
  const frames = []
  const room = new ControlRoom(services, (frame) => frames.push(structuredClone(frame)))
  onTestFinished(() => room.leave())
  const run = room.start(startRequestSchema.parse({ scenario: 'variable-ore', seed: 5, ...request }))
  const adjust = (changes) => room.operate((shift) => shift.adjust(changes))
  const act = (action) => room.operate((shift) => shift.act(actionSchema.parse(action)))
  /** At 3600× a frame is three minutes, so times must be multiples of that. */
  function runUntil(minutes, speed = 3600) {
    adjust({ frozen: false, speed, slowOnAlarm: false })
    while (room.frame.moment.seconds < 60 * minutes) vi.advanceTimersByTime(50)
  }
  return { services, store: services.store, room, run, frames, adjust, act, runUntil }
}

const ACTIONS = [
  [6, { type: 'set', tag: 'collector', value: 41 }],
  [12, { type: 'inject', plan: { fault: 'oxidised-ore', rampMinutes: 10 } }],
  [12, { type: 'lab-sample' }],
  [24, { type: 'inject', plan: { fault: 'tail.grade:noise' } }],
  [27, { type: 'mode', mode: 'learned' }],
  [66, { type: 'clear', index: 0 }],
]

function play({ act, runUntil }, { speed = 3600, from = 0 } = {}) {
  for (const [minutes, action] of ACTIONS.filter(([at]) => at >= from)) {
    runUntil(minutes, speed)
    act(action)
  }
  runUntil(90, speed)
}

test('the same actions give the same run at any speed', async () => {
  const [slow, fast] = [openRoom(), openRoom()]
  for (const [desk, speed] of [
    [slow, 30],
    [fast, 3600],
  ]) {
    play(desk, { speed })
    await desk.room.end()
  }
  expect(rowsOf(slow.store, slow.run)).toHaveLength(181)
  expect(rowsOf(slow.store, slow.run)).toEqual(rowsOf(fast.store, fast.run))
  expect(await verifyRun(slow.services, slow.run)).toMatchObject({ identical: true })
})

test('the plant keeps pace with the clock, in at most twenty frames a second', () => {
  const { room, frames, adjust } = openRoom()
  frames.length = 0
  adjust({ frozen: false, speed: 3600 })
  vi.advanceTimersByTime(2000)
  expect(room.frame.moment.seconds).toBe(7200)
  expect(frames).toHaveLength(40)
})

test('the store is never more than a quarter of a second behind', () => {
  const { room, store, run, adjust } = openRoom()
  adjust({ frozen: false, speed: 600 })
  for (let frame = 0; frame < 30; frame++) {
    vi.advanceTimersByTime(50)
    expect(room.frame.moment.seconds - 3600 * store.runs.summary(run).hours).toBeLessThanOrEqual(600 / 4)
  }
})

test('the plant runs on while another program is writing, and catches up afterwards', () => {
  const { services, room, store, run, adjust } = openRoom()
  const other = testServices({ dataDir: services.dataDir }).store.db
  adjust({ frozen: false, speed: 3600 })
  other.exec('BEGIN IMMEDIATE')
  vi.advanceTimersByTime(800)
  other.exec('COMMIT')
  expect(room.frame).toMatchObject({ notice: null, moment: { seconds: 2880 } })
  vi.advanceTimersByTime(50)
  expect(store.runs.summary(run).hours).toBe(0.85)
})

describe('backtracking', () => {
  test('names what it passes over, keeps the notes, and brings the faults again if asked', async () => {
    const { room, store, act, runUntil } = openRoom()
    runUntil(3)
    act({ type: 'inject', plan: { fault: 'tail.grade:noise' } })
    runUntil(12)
    act({ type: 'inject', plan: { fault: 'oxidised-ore' } })
    act({ type: 'inject', plan: { fault: 'air-loss', atMinutes: 90 } })
    act({ type: 'inject', plan: { fault: 'air-loss', atMinutes: 120 } })
    act({ type: 'clear', index: 3 })
    room.operate((shift) => shift.addNote('instructor', 'Slow to answer'))
    room.operate((shift) => shift.saveSnapshot('Trouble'))
    runUntil(15)
    const { startedAt } = room.frame.moment.status.faults[1]
    const passed = room.passedOver({ seconds: 360 })
    expect(passed).toMatchObject({ notes: 1, snapshots: ['Trouble'], faults: { length: 2 } })

    const run = await room.backtrack({ seconds: 360 }, true)
    const notes = store.runs
      .open(run)
      .events()
      .filter(({ kind }) => kind === 'note')
    expect(notes).toMatchObject([{ text: expect.stringMatching(/00:12.*Slow to answer/), hidden: true }])
    expect(room.frame.moment.status.faults.map(({ plan }) => [plan.fault, plan.atMinutes]).slice(1)).toEqual([
      ['oxidised-ore', startedAt / 60],
      ['air-loss', 90],
    ])
  })

  test.each([0, 12, 24, 63])(
    'to minute %i and repeating the same actions gives the same run',
    async (minutes) => {
      const desk = openRoom()
      play(desk)
      const branch = await desk.room.backtrack({ seconds: 60 * minutes })
      expect(desk.room.frame).toMatchObject({
        run: branch,
        moment: { seconds: 60 * minutes },
        settings: { frozen: true },
      })
      play(desk, { from: minutes })
      await desk.room.end()

      expect(desk.store.runs.summary(desk.run)).toMatchObject({
        abandoned: true,
        status: 'finished',
        hours: 1.5,
      })
      expect(desk.store.runs.summary(branch).parent).toBe(desk.run)
      expect(rowsOf(desk.store, branch)).toEqual(rowsOf(desk.store, desk.run))
      const story = (run) =>
        desk.store.runs
          .open(run)
          .events()
          .filter(({ kind }) => kind !== 'backtrack')
      expect(story(branch)).toEqual(story(desk.run))
      expect(await verifyRun(desk.services, branch)).toMatchObject({ identical: true })
    },
  )

  test('to a named snapshot undoes what was done after it in the same tick, and no more', async () => {
    const { room, store, run, act, runUntil } = openRoom()
    runUntil(9)
    act({ type: 'set', tag: 'air', value: 1.5 })
    room.operate((shift) => shift.saveSnapshot('Before'))
    act({ type: 'inject', plan: { fault: 'air-loss' } })
    const { seconds, actionCount } = store.runs.open(run).snapshots(0)[0]
    const { channels } = store.runs.open(await room.backtrack({ seconds, actionCount })).details
    expect(room.frame.moment.status.faults).toEqual([])
    expect(room.frame.moment.values[channels.findIndex(({ id }) => id === 'air')]).toBe(1.5)
  })

  test('keeps the freezes of the abandoned stretch on the record', async () => {
    const { room, store, adjust, runUntil } = openRoom()
    runUntil(30)
    adjust({ frozen: true })
    const kinds = store.runs
      .open(await room.backtrack({ seconds: 60 }))
      .events()
      .map(({ kind }) => kind)
    expect(kinds).toEqual(['freeze', 'backtrack'])
  })
})

test('while a run is being copied the live shift is frozen, and nothing else can start', async () => {
  const { room, services } = openRoom()
  const run = room.frame.run
  room.operate((shift) => shift.adjust({ frozen: false }))
  const copying = room.takeOver(run, 0, null)
  expect(room.frame.settings.frozen).toBe(true)
  await expect(room.takeOver(run, 0, null)).rejects.toThrow('is being copied')
  expect(() => room.operate((shift) => shift.adjust({ frozen: false }))).toThrow('is being copied')
  expect(await copying).toBe(room.frame.run)
  expect(
    services.store.runs
      .open(room.frame.run)
      .events()
      .map(({ kind }) => kind),
  ).toEqual(['backtrack'])
})

test('a shift that is put aside and resumed ends as if it had never stopped', async () => {
  const [steady, broken] = [openRoom(), openRoom()]
  play(steady)
  await steady.room.end()
  broken.runUntil(1.25, 100)
  broken.room.leave()
  expect(broken.store.runs.summary(broken.run).status).toBe('interrupted')
  broken.room.resume(broken.run)
  broken.runUntil(3, 100)
  play(broken)
  await broken.room.end()
  expect(rowsOf(broken.store, broken.run)).toEqual(rowsOf(steady.store, steady.run))
})

test('an assessment is still one after it is resumed', () => {
  const { room, run, runUntil } = openRoom({ assessment: true, seed: undefined })
  runUntil(3)
  room.leave()
  room.resume(run)
  expect(room.frame.settings).toMatchObject({ showShadow: false, showAdvice: false })
})

test('a new high-priority alarm slows a fast run to 1× at the moment that it is raised', () => {
  const { room, act, adjust } = openRoom()
  act({ type: 'inject', plan: { fault: 'air-loss', atMinutes: 10 } })
  adjust({ frozen: false, speed: 3600 })
  vi.advanceTimersByTime(1000)
  const { settings, notice, moment } = room.frame
  expect(settings.speed).toBe(1)
  expect(notice.text).toMatch(/Blower pressure low/)
  expect(moment.seconds).toBe(moment.status.alarms[0].raisedAt)
})

test('a full disk freezes the shift with a message, and nothing is lost once there is room', async () => {
  const { services, room, store, run, adjust, runUntil } = openRoom()
  store.db.pragma(`max_page_count = ${store.db.pragma('page_count', { simple: true }) + 50}`)
  adjust({ frozen: false, speed: 3600 })
  vi.advanceTimersByTime(5000)
  expect(room.frame).toMatchObject({
    settings: { frozen: true },
    notice: { text: expect.stringMatching(/disk is full/) },
  })
  const frozenAt = room.frame.moment.seconds
  adjust({ frozen: false })
  vi.advanceTimersByTime(1000)
  expect(room.frame.moment.seconds).toBe(frozenAt)

  store.db.pragma('max_page_count = 1000000')
  runUntil(360)
  await room.end()
  expect(rowsOf(store, run)).toHaveLength(721)
  expect(await verifyRun(services, run)).toMatchObject({ identical: true })
})

test('a refused action names its cause and leaves no trace', () => {
  const { store, run, act } = openRoom()
  expect(() => act({ type: 'set', tag: 'froth.depth', value: 70 })).toThrow(
    'Froth depth of 70 is out of range: it takes 8 to 50 cm.',
  )
  expect(() => act({ type: 'set', tag: 'xanthate', value: 1 })).toThrow(
    /Unknown set-point "xanthate". Choose from: froth.depth/,
  )
  expect(store.runs.open(run).events()).toEqual([])
})

test('a fault set for after the end of the shift is refused', () => {
  const plan = { fault: 'air-loss', atMinutes: 9000 }
  expect(() => openRoom().act({ type: 'inject', plan })).toThrow(/would never start/)
})

test('a running shift gives nothing away to a comparison or a what-if', async () => {
  const { services, run, runUntil } = openRoom()
  runUntil(30)
  await expect(compare(services, { runs: [run], controllers: [] })).rejects.toThrow(/still running/)
  expect(() => whatIf(services, run, 'fixed')).toThrow(/still running/)
})

test('a shift ends by itself at its length', async () => {
  const { room, store, run, adjust } = openRoom({ scenario: 'steady-ore' })
  adjust({ frozen: false, speed: 3600 })
  await vi.advanceTimersByTimeAsync(13_000)
  expect(room.frame).toBeNull()
  expect(store.runs.summary(run)).toMatchObject({ status: 'finished', hours: 12 })
})

describe('a note that is still being typed', () => {
  const notesOf = (store, run) =>
    store.runs
      .open(run)
      .events()
      .filter(({ kind }) => kind === 'note')

  test.each(['leave', 'end'])('goes into the log on %s, even before the shift has begun', async (stop) => {
    const { room, store, run } = openRoom()
    room.typeNote('trainee', 'Cell 2 looks ')
    room.typeNote('instructor', 'Slow to answer')
    await room[stop]()
    expect(notesOf(store, run)).toMatchObject([
      { text: 'Cell 2 looks', hidden: false },
      { text: 'Slow to answer', hidden: true },
    ])
  })

  test('is logged only once when it is added', () => {
    const { room, store, run } = openRoom()
    room.typeNote('trainee', 'Done')
    room.operate((shift) => shift.addNote('trainee', 'Done'))
    room.leave()
    expect(notesOf(store, run)).toHaveLength(1)
  })

  test('is still in its box after a backtrack', async () => {
    const { room, store, run, runUntil } = openRoom()
    runUntil(6)
    room.typeNote('instructor', 'Went back because')
    await room.backtrack({ seconds: 180 })
    expect(room.unsentNote('instructor')).toBe('Went back because')
    expect(notesOf(store, run)).toEqual([])
  })
})
