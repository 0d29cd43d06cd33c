import { join } from 'node:path'
import { sumBy } from 'es-toolkit'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { describeCredits } from '#shared/credit'
import { startRequestSchema } from '#shared/live'
import { Random } from '#main/engine/numerics/random'
import { readRunFile, writeRunFile } from '#main/exchange/run-file'
import { compare } from '#main/services/comparison/compare'
import { unattendedSpec } from '#main/services/controllers'
import { exportRun, importFile } from '#main/services/exchange/exchange'
import { Recording } from '#main/services/history/recording'
import { whatIf } from '#main/services/history/revisit'
import { ControlRoom } from '#main/services/live/control-room'
import { addTrainee, removeTrainee, editTrainee } from '#main/services/records/trainees'
import { resolveScenario } from '#main/services/scenarios'
import { addCreditsAndRevisions } from '#main/storage/migrations/credits-and-revisions'
import { storeRun } from '../support/runs'
import { scratchDir, testServices } from '../support/services'

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] }))
afterEach(() => vi.useRealTimers())

function openDesk() {
  const services = testServices()
  const room = new ControlRoom(services, () => undefined)
  onTestFinished(() => room.leave())
  const act = (action) => room.operate((shift) => shift.act(action))
  return {
    services,
    room,
    act,
    runs: services.store.runs,
    start: (trainee) =>
      room.start(
        startRequestSchema.parse({ scenario: 'variable-ore', seed: 1, controller: 'intelligent', trainee }),
      ),
    switchTo: (mode) => act({ type: 'mode', mode }),
    /** A frame is three minutes. */
    work(minutes) {
      room.operate((shift) => shift.adjust({ frozen: false, speed: 3600, slowOnAlarm: false }))
      vi.advanceTimersByTime((50 * minutes) / 3)
    },
  }
}

const minutesOf = ({ credits }) =>
  Object.fromEntries(credits.map(({ by, name, hours }) => [name ?? by, Math.round(60 * hours)]))

/** Half an hour of `fixed`, then an hour and a half by hand. */
async function takenOver({ services, room, act, work }, trainee = null) {
  const run = await room.takeOver(await storeRun(services), 1800, trainee)
  act({ type: 'set', tag: 'collector', value: 30 })
  work(87)
  room.leave()
  return run
}

test('a fixed run that is taken over and worked by hand is credited to both', async () => {
  const desk = openDesk()
  const run = await takenOver(desk)
  const summary = desk.runs.summary(run)
  expect(minutesOf(summary)).toEqual({ hand: 87, fixed: 30 })
  expect(summary.controller).toBe('manual')
  expect(describeCredits(summary.credits)).toBe('Unnamed operator 74 %, Fixed set-points 26 %')
})

test('a shift that is switched to Learned is credited to the controller', () => {
  const { start, switchTo, work, room, runs } = openDesk()
  const run = start(null)
  switchTo('learned')
  work(30)
  room.leave()
  expect(runs.summary(run)).toMatchObject({
    controller: 'intelligent',
    credits: [{ by: 'controller', name: 'intelligent', hours: 0.5 }],
  })
})

test('search and sorting go by who ran it', async () => {
  const desk = openDesk()
  const mixed = await takenOver(desk, 'Zoë')
  const byHand = await desk.room.takeOver(1, 0, 'Ana')
  desk.switchTo('manual')
  desk.work(6)
  desk.room.leave()
  const found = (query) => desk.runs.list(query).map(({ run }) => run)
  expect(found({ search: 'fixed' })).toEqual([mixed, 1])
  expect(found({ search: 'ZOË set-points' })).toEqual([mixed])
  expect(found({ search: 'manual' })).toEqual([byHand, mixed])
  expect(found({ order: 'operator', descending: false })).toEqual([byHand, 1, mixed])
})

test('a comparison credits only the stretch that it compares', async () => {
  const desk = openDesk()
  const run = await takenOver(desk, 'Ana')
  const short = await storeRun(desk.services, { controller: 'intelligent', hours: 0.75 })
  const { controllers } = await compare(desk.services, { runs: [run, short], controllers: [] })
  expect(controllers).toMatchObject([
    { label: `Fixed set-points 67 %, Ana 33 % (run ${run})`, playedBy: 'fixed', method: 'manual' },
    { label: `Intelligent control (run ${short})`, playedBy: 'intelligent', method: 'intelligent' },
  ])
})

test("a trainee's share follows a new name, and outlasts the name", async () => {
  const { services, start, work, room, runs } = openDesk()
  addTrainee(services, { name: 'Ana' })
  const first = start('Ana')
  work(30)
  const run = await room.takeOver(first, 1800, 'Bo')
  work(6)
  room.leave()
  editTrainee(services, 'Ana', { name: 'Anna' })
  expect(minutesOf(runs.summary(run))).toEqual({ Anna: 30, Bo: 6 })
  removeTrainee(services, 'Anna')
  expect(minutesOf(runs.summary(run))).toEqual({ hand: 30, Bo: 6 })
})

test.each([1, 2, 3, 4, 5])('credits match a minute-by-minute diary of random shift %i', async (seed) => {
  const { start, switchTo, work, room, runs } = openDesk()
  const random = Random.stream(seed, 'desk')
  const pick = (choices) => choices[Math.floor(random.uniform() * choices.length)]
  const PEOPLE = ['Ana', 'Bo', null]
  let [person, mode] = [pick(PEOPLE), 'manual']
  let run = start(person)
  const diary = []
  for (let step = 0; step < 20; step++) {
    work(6)
    diary.push(...Array(6).fill({ mode, by: mode === 'learned' ? 'intelligent' : (person ?? 'hand') }))
    const move = pick(['switch', 'switch', 'resume', 'take over', 'backtrack'])
    if (move === 'switch') switchTo((mode = pick(['manual', 'advisory', 'learned'])))
    else if (move === 'resume') {
      room.leave()
      room.resume(run, (person = pick(PEOPLE)))
    } else {
      diary.length = Math.max(diary.length - pick([3, 9]), 3)
      mode = diary.at(-1).mode
      const seconds = 60 * diary.length
      run =
        move === 'backtrack'
          ? await room.backtrack({ seconds })
          : await room.takeOver(run, seconds, (person = pick(PEOPLE)))
    }
  }
  room.leave()
  const summary = runs.summary(run)
  const expected = Object.entries(Object.groupBy(diary, ({ by }) => by)).map(([by, all]) => [by, all.length])
  expect(minutesOf(summary)).toEqual(Object.fromEntries(expected))
  expect(sumBy(summary.credits, ({ hours }) => hours)).toBeCloseTo(summary.hours, 9)
  expect(summary.trainee).toBe(person)
})

describe('a run file', () => {
  async function exported() {
    const desk = openDesk()
    const run = await takenOver(desk, 'Ana')
    desk.room.resume(run, 'Bo')
    desk.room.leave()
    const file = join(scratchDir(), 'shift.setpoint-run')
    await exportRun(desk.services, run, file)
    return file
  }

  async function opened(file) {
    const services = testServices()
    return services.store.runs.summary((await importFile(services, { file, mapping: {} })).run)
  }

  test('carries its credits', async () => {
    expect(minutesOf(await opened(await exported()))).toEqual({ Ana: 87, fixed: 30 })
  })

  test('with no seats, as 0.1.0 wrote it, is credited from its log', async () => {
    const file = await exported()
    const [header, ...parts] = (await Array.fromAsync(readRunFile(file))).map(({ value }) => value)
    delete header.seats
    await writeRunFile(file, [{ ...header, trainee: 'Cy' }, ...parts])
    expect(minutesOf(await opened(file))).toEqual({ Cy: 87, fixed: 30 })
  })
})

test('runs stored in format 1 get the same credits from their logs', async () => {
  const desk = openDesk()
  const { services, start, switchTo, work, room, runs } = desk
  await whatIf(services, await takenOver(desk), 'intelligent')
  await storeRun(services, { controller: 'manual', hours: 0.5 })
  const scripted = await storeRun(services, { scenario: 'first-shift', controller: 'reference', hours: 0.5 })
  const orphan = await room.takeOver(scripted, 600, 'Cy')
  work(6)
  start(null)
  work(9)
  const anas = start('Ana')
  work(12)
  switchTo('learned')
  work(12)
  await room.takeOver(anas, 1080, 'Bo')
  switchTo('advisory')
  work(12)
  await room.backtrack({ seconds: 1440 })
  work(3)
  const cancelled = Recording.start(
    services.store,
    unattendedSpec(services, resolveScenario(services, 'variable-ore'), 'manual', 1),
  )
  cancelled.shift.advance(120)
  cancelled.close('interrupted')
  room.resume(cancelled.run)
  work(3)
  room.leave()
  runs.delete(scripted)
  const recorded = runs.list()
  expect(minutesOf(runs.summary(orphan))).toEqual({ reference: 10, Cy: 6 })
  expect(minutesOf(recorded[0])).toEqual({ manual: 10, hand: 3 })
  expect(minutesOf(recorded[1])).toEqual({ Ana: 12, intelligent: 6, Bo: 9 })

  const { db } = services.store
  const triggers = "SELECT name FROM sqlite_schema WHERE type = 'trigger' AND sql LIKE '%revisions%'"
  for (const { name } of db.prepare(triggers).all()) db.exec(`DROP TRIGGER ${name}`)
  db.exec(`DROP TABLE seats; DROP TABLE revisions; DROP INDEX mode_changes;
    ALTER TABLE runs DROP COLUMN start_mode; UPDATE runs SET controller = 'manual'`)
  addCreditsAndRevisions(db)
  expect(runs.list()).toEqual(recorded)
})
