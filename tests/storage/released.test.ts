/** A store written by version 0.1.0. Never regenerate it: each later format adds a fixture of its own. */
import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { omit } from 'es-toolkit'
import { expect, test } from 'vitest'
import { soundPlantSchema } from '#shared/plant-rules'
import { compare } from '#main/services/comparison/compare'
import { libraryPolicies } from '#main/services/controllers'
import { exportRun, importFile } from '#main/services/exchange/exchange'
import { restore } from '#main/services/history/backups'
import { Recording } from '#main/services/history/recording'
import { verifyRun } from '#main/services/history/revisit'
import { viewOf } from '#main/services/history/run-view'
import { parseScenario, savedScenarios } from '#main/services/scenarios'
import { openDebrief } from '#main/services/training/debrief'
import { upgradeDetails } from '#main/storage/migrations/format-1-runs'
import { databaseFile } from '#main/storage/store-files'
import { getPlant } from '../support/plants'
import { scratchDir, testServices } from '../support/services'
import { digestOf } from './digest'
import { released } from './support'

const written = JSON.parse(readFileSync('tests/fixtures/store-format-1.json', 'utf8'))

const roleless = (policy) => policy && omit(policy, ['role'])
/** Takes away just what format 2 added, so that all the rest must be as it was written. */
const AS_FORMAT_1 = {
  details: ({ carried: _carried, ...details }) => ({
    ...details,
    spec: details.spec && {
      ...details.spec,
      controller: roleless(details.spec.controller),
      shadow: roleless(details.spec.shadow),
    },
  }),
  status: (status) => status && { ...status, loops: Object.values(status.loops) },
}

async function restored() {
  const services = testServices()
  await restore(services, databaseFile(released().dataDir))
  return services
}

test.each([
  ['opens', released],
  ['is restored', restored],
])('every run %s with the rows, events, statuses and snapshots that were written', async (_how, open) => {
  const { store } = await open()
  // Version 0.1.0 named a run by how it began. Who ran it is tested below.
  const expected = written.map((each) => ({ ...each, summary: omit(each.summary, ['controller']) }))
  expect(store.runs.list().map(({ run }) => digestOf(store, run, AS_FORMAT_1))).toEqual(expected)
  for (const { summary } of written) expect(viewOf(store, summary.run).plant.id).toBe(summary.plant)
})

test('its runs are credited as their logs tell', () => {
  const minutes = ({ credits }) => credits.map(({ name, hours }) => `${name} ${Math.round(60 * hours)}`)
  expect(released().store.runs.list().map(minutes)).toEqual([
    [],
    ['intelligent 60'],
    ['smne 120'],
    ['q-learning 30', 'Trainee Ä 5'],
    ['Trainee Ä 11'],
  ])
})

test('its runs export and debrief just as they did', async () => {
  const services = released()
  const file = join(scratchDir(), 'run.csv')
  for (const { run, csv, debrief } of JSON.parse(
    readFileSync('tests/fixtures/store-format-1-outputs.json', 'utf8'),
  )) {
    await exportRun(services, run, file)
    expect(hash('sha256', readFileSync(file)).slice(0, 16), `run ${run}`).toBe(csv)
    if (debrief === null) continue
    const now = omit(await openDebrief(services, run), ['summary'])
    const trends = now.trends.map((trend) => omit(trend, ['id']))
    const assessment =
      now.assessment && omit(now.assessment, ['passed', 'passMark', 'criticalErrors', 'responses'])
    // Run 1 ended with a sample in the lab, which 0.1.0 did not count.
    if (run === 1) expect(now.record.labSamples--).toBe(1)
    // Run 2 was ended early, and made the right move before the reference. 0.1.0 explained it, and named that a loss.
    if (run === 2) {
      expect(now).toMatchObject({ explanation: '', stretches: [] })
      now.stretches = JSON.parse(readFileSync('tests/fixtures/store-format-1-stretches.json', 'utf8'))
      now.explanation = services.store.runs.open(run).details.spec.scenario.lesson.explanation
    }
    expect(hash('sha256', JSON.stringify({ ...now, assessment, trends })).slice(0, 16), `run ${run}`).toBe(
      debrief,
    )
  }
})

test('a run file of format 1 opens as the same run, and can be taken over', async () => {
  const services = testServices()
  const { run } = await importFile(services, {
    file: 'tests/fixtures/lesson-format-1.setpoint-run',
    mapping: {},
  })
  const [opened, original] = [services.store.runs.open(run), released().store.runs.open(2)]
  expect(opened.details).toEqual(original.details)
  for (const seconds of [0, 900, Infinity])
    expect(opened.momentAt(seconds)).toEqual(original.momentAt(seconds))
  expect(Recording.branch(services.store, run, { seconds: 900 }, null).recording.shift.main.seconds).toBe(900)
})

test.each([2, 7, 10])('a bank of %i cells is described as it was then', (cells) => {
  const { description } = upgradeDetails(
    { spec: { scenario: { settings: { cells } }, controller: {} } },
    'flotation-bank',
  ).carried
  expect(soundPlantSchema.parse(description).tags).toHaveLength(22 + 8 * cells)
  expect(description.alarms.find(({ id }) => id === 'tail.grade:bad').suppressWhen.at(-1).tag).toBe(
    `cell${cells}.valve`,
  )
})

test('its lesson keeps its debrief and its score', async () => {
  const { summary } = written.find((each) => each.summary.score !== null)
  const debrief = await openDebrief(released(), summary.run)
  expect(debrief).toMatchObject({ assessment: { score: summary.score }, record: { hints: 1, backtracks: 1 } })
})

test('its trainee, mapping, scenario and policies are still there, and work', async () => {
  const services = released()
  expect(services.store.documents('trainee').list()).toMatchObject([{ name: 'Trainee Ä' }])
  expect(services.store.documents('mapping').list()).toHaveLength(1)
  expect(
    savedScenarios(services).map((scenario) => parseScenario(testServices(), scenario, 'Saved').title),
  ).toEqual(['My lesson'])
  expect(libraryPolicies(services)).toHaveLength(4)
  for (const { name, plant } of libraryPolicies(services)) {
    const request = {
      scenario: getPlant(plant).trainingScenario,
      controllers: [name],
      seeds: [1],
      hours: 2,
    }
    expect((await compare(services, request)).controllers[0].meanProfit).toBeGreaterThan(40)
  }
})

test('its runs can be resumed and taken over, and verify says what has changed since', async () => {
  const services = released()
  const { store } = services
  for (const { run, kind, status, hours } of store.runs.list()) {
    if (kind === 'imported') continue
    const before = store.runs.open(run).momentAt(1800 * hours)
    const opened = [Recording.branch(store, run, { seconds: 1800 * hours }, null).recording]
    if (status === 'interrupted') opened.push(Recording.resume(store, run))
    expect(opened[0].shift.moment.status.loops).toEqual(before.status.loops)
    for (const recording of opened) {
      const { main } = recording.shift
      const { seconds } = main
      recording.shift.advance(2 * main.scanTicks)
      recording.close('finished')
      const stored = store.runs.open(recording.run)
      expect(stored.momentAt(Infinity).seconds).toBe(seconds + 2 * main.plant.scanSeconds)
      const [profits] = stored.columns(['true/profit']).values
      expect(profits.at(-1) / profits.at(-3)).toBeCloseTo(1, 0)
    }
    expect(await verifyRun(services, run)).toEqual({
      identical: null,
      reason: expect.stringContaining('has changed since'),
    })
  }
})
