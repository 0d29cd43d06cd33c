/** Stored runs are verified and resumed by version, so numbers may change only when one rises. */
import { describe, expect, test } from 'vitest'
import { MODELS } from '#main/engine/plants/bundled'
import { bundledPlants } from '#main/engine/plants/registry'
import { CORE_VERSION } from '#main/engine/simulation/snapshot'
import { getPlant } from '../support/plants'
import { changedRuns, readRecords, recordOf, withMissing, writeRecords } from './fingerprints'

const RECORD = 'npx vitest run tests/models/versions.test.ts --mode record'

describe.each(MODELS)('$id', ({ id, model }) => {
  const file = `src-main/engine/models/${id}/fingerprints.json`
  const versions = `core ${CORE_VERSION}, model ${model.version}`
  const sites = bundledPlants().flatMap((plant) => (plant.model === id ? plant.site : []))

  test(`gives the numbers that were recorded for ${versions}`, async () => {
    if (import.meta.env.MODE === 'record')
      await writeRecords(file, withMissing(readRecords(file), versions, sites))
    const records = readRecords(file)[versions] ?? {}
    const missing = sites.map((site) => site.id).filter((plant) => !records[plant])
    expect(missing, `These plants have no record for ${versions}. Run: ${RECORD}`).toEqual([])
    for (const [plant, record] of Object.entries(records))
      expect(
        changedRuns(record),
        `These runs of ${plant} have changed. If that is meant, raise the model's version, or CORE_VERSION for a change in the core`,
      ).toEqual([])
  })
})

test('a change of one part in a million is caught, and recording again does not hide it', () => {
  const { site } = getPlant('bioreactor')
  const { runs } = recordOf({ ...site, parameters: { 'price.dilute': 4.000004 } })
  const records = withMissing({ old: { bioreactor: { site, runs } } }, 'old', [site])
  expect(changedRuns(records.old.bioreactor)).toContain('untouched')
  expect(changedRuns(withMissing(records, 'new', [site]).new.bioreactor)).toEqual([])
})
