import { describe, expect, test } from 'vitest'
import { firstBelief, predict } from '#main/engine/control/mpc/belief'
import { update } from '#main/engine/control/mpc/kalman'
import { Random } from '#main/engine/numerics/random'
import { slotOf } from '#main/engine/plants/plant'
import { plantWith } from '../support/sites'
import { BANK, errorIn, follow, scenarioFor } from './support'

const DAY = scenarioFor(BANK, 24)

test('one reading of one state gives the textbook posterior', () => {
  const compare = ([state]) => [{ miss: 0.3 - 2 * state, slopes: [2], variance: 0.04 }]
  const { posterior } = update({ mean: [0.1], covariance: [[0.01]] }, compare, [{ step: [1] }])
  expect(posterior.mean[0]).toBeCloseTo(0.125, 12)
  expect(posterior.covariance[0][0]).toBeCloseTo(0.005, 12)
})

test('with no readings, the moments have the covariance of an Ornstein–Uhlenbeck process', () => {
  const drifts = { biases: [], disturbances: [{ sigma: 0.5, hours: 2 }] }
  const at = (hours) => ({ seconds: 3600 * hours, setpoints: [] })
  const earlier = predict(drifts, firstBelief(drifts, at(0)), [at(1), at(1.5)], 0)
  const { covariance } = predict(drifts, earlier, [at(2), at(5)], 3600)
  const hours = [1, 1.5, 2, 5]
  expect(covariance).toEqual(
    hours.map((a) => hours.map((b) => expect.closeTo(0.25 * Math.exp(-Math.abs(a - b) / 2), 12))),
  )
})

describe('against the true ore, whose tarnish wanders by 0.6 and grind by 0.08', () => {
  const expectClose = (rows, looser = 1) => {
    expect(errorIn(rows, 'feed.oxidised')).toBeLessThan(0.25 * looser)
    expect(errorIn(rows, 'feed.p80')).toBeLessThan(0.04 * looser)
    expect(errorIn(rows, 'feed.grade')).toBeLessThan(0.02 * looser)
  }

  test('the filter follows both', () => {
    expectClose([1, 2, 3].flatMap((seed) => follow(DAY, seed)))
  })

  test('it does so while somebody else moves the set-points', () => {
    const random = Random.stream(1, 'operator')
    const overrule = () => [25, 1.3, 30, 16].map((usual) => usual * random.uniform(0.85, 1.15))
    expectClose(follow(DAY, 4, { overrule }), 1.5)
  })

  test('it picks up at once after hours in which it was not asked', () => {
    expectClose(follow(DAY, 5, { show: (_, period) => period % 8 < 2 }), 1.5)
  })

  test('it carries on without the tail assay', () => {
    const show = ({ trusted }, period) => void (period > 4 && (trusted[slotOf(BANK, 'tail.grade')] = NaN))
    const rows = follow(DAY, 6, { show })
    expect(rows.flatMap(({ wanted }) => wanted).every(Number.isFinite)).toBe(true)
    expectClose(rows, 2)
  })

  test('assays that come every two hours, an hour late, still tell it of the tarnish', () => {
    const sensor = { everySeconds: 7200, delaySeconds: 3600 }
    const slow = plantWith({ tags: { 'concentrate.grade': { sensor }, 'tail.grade': { sensor } } })
    const rows = [1, 2, 3].flatMap((seed) => follow(scenarioFor(slow, 24), seed))
    expectClose(rows, 1.8)
  })

  test('a step in tarnish is taken for ore, within an hour', () => {
    const rows = follow(scenarioFor(BANK, 6, [{ fault: 'oxidised-ore', size: 20, atMinutes: 130 }]), 1)
    expect(errorIn(rows.slice(6), 'feed.oxidised')).toBeLessThan(0.15)
  })

  test('a step in an assay is taken for a bias, and named', () => {
    const rows = follow(scenarioFor(BANK, 6, [{ fault: 'feed.grade:bias', size: 0.4, atMinutes: 130 }]), 1)
    expect(errorIn(rows.slice(6), 'feed.grade')).toBeLessThan(0.04)
    expect(rows.at(-1).remark).toMatch(/feed grade reads higher/)
  })
})

describe.each(['feed.rate', 'feed.grade', 'concentrate.grade', 'tail.grade', 'concentrate.flow'])(
  'a wild %s',
  (id) => {
    const scenario = scenarioFor(BANK, 4)
    const overrule = () => null

    test.each([0, 0.3, 3, 1e6])('reading, %d times the truth, is forgotten by the next period', (factor) => {
      const show = (seen, period) => {
        if (period === 5)
          for (const values of [seen.latest, seen.mean, seen.trusted]) values[slotOf(BANK, id)] *= factor
      }
      const [upset, calm] = [{ show, overrule }, { overrule }].map(
        (options) => follow(scenario, 2, options)[6].wanted,
      )
      upset.forEach((value, i) => expect(Math.abs(value / calm[i] - 1)).toBeLessThan(0.05))
    })
  },
)
