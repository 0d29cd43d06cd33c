/** A store written by version 0.1.0. Never regenerate it: each later format adds a fixture of its own. */
import { readFileSync } from 'node:fs'
import { omit } from 'es-toolkit'
import { expect, test } from 'vitest'
import { compare } from '#main/services/comparison/compare'
import { libraryPolicies } from '#main/services/controllers'
import { restore } from '#main/services/history/backups'
import { obstacleToSimulating, Recording } from '#main/services/history/recording'
import { verifyRun } from '#main/services/history/revisit'
import { viewOf } from '#main/services/history/run-view'
import { plantDescription } from '#main/services/plants'
import { parseScenario, savedScenarios } from '#main/services/scenarios'
import { openDebrief } from '#main/services/training/debrief'
import { databaseFile } from '#main/storage/store-files'
import { testServices } from '../support/services'
import { digestOf } from './digest'
import { released } from './support'

const written = JSON.parse(readFileSync('tests/fixtures/store-format-1.json', 'utf8'))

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
  expect(store.runs.list().map(({ run }) => digestOf(store, run))).toEqual(expected)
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

test('its lesson keeps its debrief and its score', async () => {
  const { summary } = written.find((each) => each.summary.score !== null)
  const debrief = await openDebrief(released(), summary.run)
  expect(debrief).toMatchObject({ assessment: { score: summary.score }, record: { hints: 1, backtracks: 1 } })
})

test('its trainee, mapping, scenario and policies are still there, and work', async () => {
  const services = released()
  expect(services.store.documents('trainee').list()).toMatchObject([{ name: 'Trainee Ä' }])
  expect(services.store.documents('mapping').list()).toHaveLength(1)
  expect(savedScenarios(services).map((scenario) => parseScenario(scenario, 'Saved').title)).toEqual([
    'My lesson',
  ])
  expect(libraryPolicies(services)).toHaveLength(4)
  for (const { name, plant } of libraryPolicies(services)) {
    const request = {
      scenario: plantDescription(plant).trainingScenario,
      controllers: [name],
      seeds: [1],
      hours: 2,
    }
    expect((await compare(services, request)).controllers[0].meanProfit).toBeGreaterThan(40)
  }
})

test('its runs simulate again exactly, unless the engine version says that they cannot', async () => {
  const services = released()
  const { store } = services
  for (const { run, status } of store.runs.list()) {
    const possible = obstacleToSimulating(store.runs.open(run)) === null
    if (possible && status === 'interrupted') {
      const recording = Recording.resume(store, run)
      recording.shift.advance(8)
      recording.close('finished')
    }
    expect((await verifyRun(services, run)).identical).toBe(possible ? true : null)
  }
})
