import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { actionSchema } from '#shared/action'
import { startRequestSchema } from '#shared/live'
import { Access } from '#main/services/access/access'
import { Pin } from '#main/services/access/pin'
import { ControlRoom } from '#main/services/live/control-room'
import { testServices } from '../support/services'

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] }))
afterEach(() => vi.useRealTimers())

function openApp(services = testServices()) {
  const frames = []
  const room = new ControlRoom(services, (frame) =>
    frames.push(structuredClone(access.screen('main', 'frame', frame))),
  )
  const access = new Access(services, room)
  onTestFinished(() => room.leave())
  const start = (request) => room.start(startRequestSchema.parse({ scenario: 'variable-ore', ...request }))
  const ask = (name, input, work = () => 'answered') => access.answer('main', name, () => input, work)
  const roleOf = (post) => access.clearanceOf(post).role
  return { services, room, access, frames, start, ask, roleOf }
}

describe('the PIN', () => {
  async function pinOf(text) {
    const { dataDir } = testServices()
    await new Pin(dataDir).set(text)
    return { dataDir, pin: new Pin(dataDir), file: join(dataDir, 'instructor-pin.json') }
  }

  test('is stored salted, and never as it was typed', async () => {
    const [one, other] = [await pinOf('north mill'), await pinOf('north mill')]
    const [text, otherText] = [one, other].map(({ file }) => readFileSync(file, 'utf8'))
    expect(text).not.toContain('north mill')
    expect(JSON.parse(text).hash).not.toBe(JSON.parse(otherText).hash)
    await expect(one.pin.check('north mill')).resolves.toBeUndefined()
  })

  test('makes even the right one wait after five wrong tries, made at once or across a restart', async () => {
    const { pin, dataDir } = await pinOf('2468')
    await Promise.allSettled(['1', '2', '3', '4', '5'].map((tried) => pin.check(tried)))
    const restarted = new Pin(dataDir)
    await expect(restarted.check('2468')).rejects.toThrow('Try again in 1 min')
    vi.advanceTimersByTime(61_000)
    await expect(restarted.check('6')).rejects.toThrow('Try again in 2 min')
    vi.advanceTimersByTime(121_000)
    await restarted.check('2468')
    await expect(restarted.check('7')).rejects.toThrow('Tries left before a wait: 4')
  })

  test('stays shut if its file is damaged, and says what to do', async () => {
    const { pin, file } = await pinOf('2468')
    writeFileSync(file, '{}')
    expect(pin.isSet).toBe(true)
    await expect(pin.check('2468')).rejects.toThrow('Delete it')
  })
})

test('a call with no rule is refused, even to the instructor', async () => {
  await expect(openApp().ask('lessons.answers')).rejects.toThrow('Nobody may call')
})

test('with a PIN, the main window is a trainee until it is unlocked, and again after an assessment', async () => {
  const { access, room, start, ask, roleOf } = openApp()
  await access.setPin('main', '', '2468')
  await expect(access.setPin('main', '1111', null)).rejects.toThrow('not the PIN')
  access.lock('main')
  access.enter('instructor')
  expect([roleOf('main'), roleOf('instructor')]).toEqual(['trainee', 'trainee'])
  await expect(ask('scenarios.save')).rejects.toThrow('needs the instructor')
  await access.unlock('main', '2468')
  expect(await ask('scenarios.save')).toBe('answered')

  const run = start({ assessment: true })
  await expect(access.unlock('main', '2468')).rejects.toThrow("stays the trainee's")
  await access.unlock('instructor', '2468')
  expect([roleOf('main'), roleOf('instructor')]).toEqual(['candidate', 'instructor'])
  await room.end()
  expect(roleOf('main')).toBe('trainee')
  expect(await ask('debrief.open', run)).toBe('answered')
  start()
  await expect(ask('debrief.open', run)).rejects.toThrow('needs the instructor')
})

test("with no PIN, the instructor's window works in an assessment only if it was open before, which is logged", () => {
  const late = openApp()
  late.start({ assessment: true })
  late.access.enter('instructor')
  expect(late.roleOf('instructor')).toBe('candidate')

  const early = openApp()
  early.access.enter('instructor')
  const run = early.start({ assessment: true })
  expect(early.roleOf('instructor')).toBe('instructor')
  expect(early.services.store.runs.open(run).events()).toContainEqual(
    expect.objectContaining({ kind: 'drawer' }),
  )
})

test('an answer that was asked for before an assessment is not given during it', async () => {
  const { start, ask } = openApp()
  await expect(ask('compare.run', {}, () => start({ assessment: true }))).rejects.toThrow(
    'until the assessment',
  )
})

test("a hidden fault leaves no mark on a trainee's frames, even in their revision", () => {
  const { room, start, frames } = openApp()
  start({ assessment: true })
  const { stored: _before, ...before } = frames.at(-1)
  room.operate((shift) =>
    shift.act(actionSchema.parse({ type: 'inject', plan: { fault: 'air-loss', atMinutes: 30 } })),
  )
  room.operate((shift) => shift.addNote('instructor', 'The blower goes at half past'))
  expect(room.frame.moment.status.faults).toHaveLength(1)
  const { stored: _after, ...after } = frames.at(-1)
  expect(after).toEqual(before)
})

test('an interrupted assessment stays open until it is ended, and is nobody else’s to carry on', async () => {
  const first = openApp()
  const run = first.start({ assessment: true })
  first.room.operate((shift) => shift.adjust({ frozen: false }))
  vi.advanceTimersByTime(2000)
  await expect(first.room.backtrack({ seconds: 0 })).rejects.toThrow('has to be ended first')
  first.room.close()

  const { room, start, roleOf, services } = openApp(first.services)
  expect(roleOf('main')).toBe('candidate')
  expect(() => start()).toThrow('has to be ended first')
  await expect(room.takeOver(run, 0, null)).rejects.toThrow('has to be ended first')
  expect(() => room.resume(run, 'Somebody else')).toThrow('whoever began it')
  await room.end()
  expect(services.store.runs.summary(run).status).toBe('finished')
  expect(roleOf('main')).toBe('instructor')
})

test("an instructor's freeze is not logged as the trainee's", () => {
  const { room, start, services } = openApp()
  const run = start()
  room.operate((shift) => shift.adjust({ frozen: false }))
  room.operate((shift) => shift.adjust({ frozen: true }, 'instructor'))
  expect(
    services.store.runs
      .open(run)
      .events()
      .map(({ kind }) => kind),
  ).toEqual(['instructor'])
})
