/** Files written by version 0.2.0. Never regenerate them. */
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { outcomeOf } from '#shared/attempt'
import { libraryPolicies } from '#main/services/controllers'
import { importFile } from '#main/services/exchange/exchange'
import { Recording } from '#main/services/history/recording'
import { savedSites } from '#main/services/plants'
import { mergeResults, openCourse } from '#main/services/records/course'
import { traineeRecord } from '#main/services/records/records'
import { testServices } from '../support/services'
import { digestOf } from './digest'
import { released } from './support'

const written = JSON.parse(readFileSync('tests/fixtures/store-format-2.json', 'utf8'))
const outcomes = async (services, name) => (await traineeRecord(services, name)).attempts.map(outcomeOf)

test('every run opens with the rows, events, statuses and snapshots that were written', () => {
  const { store } = released(2)
  expect(store.runs.list().map(({ run }) => digestOf(store, run))).toEqual(written)
})

test('every simulated run can be taken over, and goes on earning as it did', () => {
  const { store } = released(2)
  for (const { run, hours } of store.runs
    .list()
    .filter(({ kind, score }) => kind !== 'imported' && score === null)) {
    const { recording } = Recording.branch(store, run, { seconds: 1800 * hours }, null)
    const { main } = recording.shift
    const before = main.meanProfit
    recording.shift.advance()
    expect(main.meanProfit, `run ${run}`).not.toBe(before)
    recording.close('finished')
    const [original, again] = [run, recording.run].map((each) => store.runs.summary(each).meanProfit)
    expect(again / original, `run ${run}`).toBeCloseTo(1, 2)
  }
})

test('its site, policy and records are still there', async () => {
  const services = released(2)
  expect(savedSites(services)).toMatchObject([{ id: 'west-mill' }])
  expect(libraryPolicies(services)).toMatchObject([{ name: 'Mine' }])
  expect(await outcomes(services, 'Trainee Ä')).toEqual(['Passed'])
})

test('its run file opens as the same run', async () => {
  const services = testServices()
  const { run } = await importFile(services, {
    file: 'tests/fixtures/lesson-format-2.setpoint-run',
    mapping: {},
  })
  expect(digestOf(services.store, run).fingerprints.rows).toBe(written.at(-1).fingerprints.rows)
})

test('its course opens, and its results merge', async () => {
  const services = testServices()
  await openCourse(services, 'tests/fixtures/course-format-1.setpoint-course')
  await mergeResults(services, ['tests/fixtures/results-format-1.setpoint-results'])
  expect(await outcomes(services, 'Trainee Ä')).toHaveLength(1)
})
