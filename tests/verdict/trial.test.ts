import { range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { pairedDifference } from '#main/engine/numerics/estimate'
import { Random } from '#main/engine/numerics/random'
import { bundledPlant } from '#main/engine/plants/registry'
import { shiftScatter } from '#main/engine/verdict/shift-scatter'
import { daysToDetect, pairsToDetect } from '#main/engine/verdict/trial-length'

test('the number of pairs is that of the tables for a paired t-test at 80 % power', () => {
  expect([0.2, 0.5, 0.8, 1].map((effect) => pairsToDetect(effect, 1))).toEqual([199, 34, 15, 10])
})

test('trials of that length find the gain four times in five', () => {
  const [gain, scatter, random] = [1.2, 3, Random.stream(1, 'trials')]
  const pairs = range(pairsToDetect(gain, scatter))
  const finds = () =>
    pairedDifference(
      pairs.map(() => gain + scatter * random.normal()),
      pairs.map(() => 0),
    ).interval[0] > 0
  expect(range(2000).filter(finds).length / 2000).toBeCloseTo(0.8, 1)
})

test('a trial lasts at least a week, and none can find a gain that is tiny or absent', () => {
  expect(daysToDetect(0.5, 1)).toBe(23)
  expect(daysToDetect(10, 1)).toBe(7)
  expect([0.01, 0, -1].map((gain) => daysToDetect(gain, 1))).toEqual([null, null, null])
})

const bank = bundledPlant('flotation-bank')

/** Hourly rows of a plant that makes profit of each tonne fed, give or take `luck` for each shift. */
function recordOf(shifts, luck, feedOf = (_shift, random) => 750 * Math.exp(0.2 * random.normal())) {
  const random = Random.stream(2, 'record')
  const plant = { ...bank, dynamics: { derive: (values) => (values[profit] = values[flow]) } }
  const [profit, flow] = ['profit', 'concentrate.flow'].map((id) =>
    bank.tags.findIndex((tag) => tag.id === id),
  )
  const byShift = range(shifts).map((shift) => [feedOf(shift, random), Math.exp(luck * random.normal())])
  const rows = range(8 * shifts).map((hour) => byShift[Math.floor(hour / 8)])
  const columns = {
    'feed.rate': rows.map(([feed]) => feed),
    'concentrate.flow': rows.map(([feed, factor]) => 0.07 * feed * factor),
  }
  return [plant, { seconds: rows.map((_, hour) => 3600 * hour), columns }]
}

test('the scatter between shifts is what the feed does not explain', () => {
  const { share, pairs } = shiftScatter(...recordOf(1500, 0.02))
  expect(pairs).toBe(1499)
  expect(share / (0.02 * Math.SQRT2)).toBeCloseTo(1, 1)
})

test('stoppages and gaps take their shifts out of the pairs', () => {
  const feedOf = (shift) => (shift === 5 ? 20 : shift === 12 ? NaN : 750)
  expect(shiftScatter(...recordOf(20, 0.02, feedOf)).pairs).toBe(19 - 4)
})

test('a short record, or one with no assays, gives no scatter', () => {
  expect(shiftScatter(...recordOf(4, 0.02))).toBeNull()
  const [, { seconds, columns }] = recordOf(30, 0.02)
  expect(shiftScatter(bank, { seconds, columns: { 'feed.rate': columns['feed.rate'] } })).toBeNull()
})
