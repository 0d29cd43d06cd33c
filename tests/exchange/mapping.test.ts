import { expect, test } from 'vitest'
import { conversionFactor } from '#shared/units'
import { testServices } from '../support/services'
import { importLines } from './support'

const record = (day = '10/3/17', unit = 'kg/h') => [
  `Time,FI101 (${unit}),LIC1.SP,air`,
  `${day} 1:00,750000,250,3`,
  `${day} 2:00,800000,260,4`,
]
const mapping = {
  dateOrder: 'day-first',
  plant: 'flotation-bank',
  columns: { FI101: 'feed.rate', 'LIC1.SP': { tag: 'froth.depth', unit: 'mm' } },
}

test.each([
  ['tph', 't/h', 1],
  ['kg/s', 't/h', 3.6],
  ['L/min', 'm³/h', 0.06],
  ['g/L', 'kg/m³', 1],
  ['lb/st', 'g/t', 500],
  ['microns', 'µm', 1],
  ['ppm', '% Cu', 1e-4],
  ['m³/h', 't/h', null],
])('one %s is, in %s, %s', (from, to, factor) => {
  expect(conversionFactor(from, to)).toBe(factor)
})

test("stores mapped columns as the plant's tags in its units, and the rest under their own names", async () => {
  const services = testServices()
  const { run, values } = await importLines(record(), mapping, services)
  expect(values).toEqual({ 'feed.rate': [750, 800], 'froth.depth': [25, 26], 'air, unmapped': [3, 4] })
  expect(services.store.runs.summary(run)).toMatchObject({
    plant: 'flotation-bank',
    kind: 'imported',
    status: 'finished',
  })
})

test("remembers the mapping and the date order for the historian's next file, and says so", async () => {
  const services = testServices()
  await importLines(record(), mapping, services)
  const next = await importLines(record('11/4/17'), {}, services)
  expect(next).toMatchObject({ start: '2017-04-11T01:00:00', values: { 'froth.depth': [25, 26] } })
  expect(next.warnings.join()).toMatch(/mapped to flotation-bank.*Taken as day-first/)
  expect((await importLines(record('4/13/17'), { plant: null }, services)).values).toHaveProperty('FI101')
})

test('maps columns that are named like tags when only the plant is given', async () => {
  const lines = ['Time (h),Feed rate (t/h),Collector SP,Other', '0,700,30,1']
  const { tags } = await importLines(lines, { plant: 'flotation-bank' })
  expect(tags.map(({ tag }) => tag)).toEqual(['feed.rate', 'collector', null])
})

test('warns where converted values do not look like their tag', async () => {
  const { warnings } = await importLines(record('10/3/17', 't/h'), mapping)
  expect(warnings).toEqual([expect.stringMatching(/100 % of "FI101" lies outside/)])
})

test.each([
  [{ FI102: 'feed.rate' }, /no column "FI102"/],
  [{ FI101: 'feed' }, /Unknown tag "feed"/],
  [{ FI101: 'air' }, /"kg\/h", which does not convert to the cm\/s/],
  [{ air: 'air', 'LIC1.SP': 'air' }, /both mapped to air/],
])('refuses %j, and stores nothing', async (columns, cause) => {
  const services = testServices()
  await expect(importLines(record(), { ...mapping, columns }, services)).rejects.toThrow(cause)
  expect(services.store.runs.list()).toEqual([])
})
