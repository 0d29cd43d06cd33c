import { meanBy, range } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { createSupervisor } from '#main/engine/control/policies'
import { measureRun } from '#main/engine/episodes/measure'
import { nominalValues, slotOf } from '#main/engine/plants/plant'
import { bundledScenario, getPlant, PLANT_IDS, trainingScenario } from '../support/plants'
import { BANK, bundled, rig } from './rig'

const plant = getPlant(BANK)

const aCase = (grade, rate, collector, reason) => ({
  when: { 'feed.grade': grade, 'feed.rate': rate },
  set: { collector },
  expect: { 'tail.grade': 0.08 },
  reason,
})
const aRule = (kind, watch, reading, per, upTo) => {
  return { kind, watch, reading, per, move: { collector: 2 }, upTo, high: `${kind} high`, low: `${kind} low` }
}

function smallPolicy() {
  return {
    ...bundled('intelligent'),
    tags: { reads: ['feed.grade', 'feed.rate', 'tail.grade'], writes: ['collector'] },
    law: {
      kind: 'intelligent',
      cases: [
        aCase(0.5, 600, 20, 'Lean and slow.'),
        aCase(0.5, 900, 24, 'Lean and fast.'),
        aCase(1.5, 600, 40, 'Rich and slow.'),
        aCase(1.5, 900, 60, 'Rich and fast.'),
      ],
      rules: [
        aRule('feed-forward', 'feed.grade', 'latest', 0.1, 1),
        aRule('feedback', 'tail.grade', 'mean', 0.01, 0.05),
      ],
      carry: {},
    },
  }
}

/** One decision, from readings that differ from the first case's as given. */
function decide(means, latest = {}, policy = smallPolicy()) {
  const valuesOf = (changes) => {
    const values = nominalValues(plant)
    const first = { 'feed.grade': 0.5, 'feed.rate': 600, 'tail.grade': 0.08, collector: 20 }
    for (const [id, value] of Object.entries({ ...first, ...changes })) values[slotOf(plant, id)] = value
    return values
  }
  const seen = { seconds: 0, mean: valuesOf(means), latest: valuesOf({ ...means, ...latest }), truth: null }
  const [supervisor, out] = [createSupervisor(policy, plant), new Float64Array(1)]
  supervisor.decide(null, seen, out)
  return { collector: out[0], reason: supervisor.explain(null, seen, out) }
}

describe('cases', () => {
  test('give their own set-points for their own feed', () => {
    expect(decide({ collector: 25 })).toEqual({ collector: 20, reason: 'Lean and slow.' })
  })

  test('are blended bilinearly, and the closest gives the reason', () => {
    const { collector, reason } = decide({ 'feed.grade': 1.25, 'feed.rate': 700 })
    expect(collector).toBeCloseTo(0.25 * (20 + 4 / 3) + 0.75 * (40 + 20 / 3), 12)
    expect(reason).toBe('Rich and slow.')
  })

  test('stop at the edge, and leave the rest to feed-forward', () => {
    expect(decide({ 'feed.rate': 100 }).collector).toBe(20)
    expect(decide({ 'feed.grade': 1.7 }).collector).toBeCloseTo(44, 12)
  })

  test('that are all unlike the feed make the controller hold', () => {
    const controller = smallPolicy()
    controller.law.cases.pop()
    const bank = rig({ start: { 'feed.grade': 2, 'feed.rate': 1000 }, guard: false }, { controller })
    expect(bank.simulation.status.advice).toMatchObject({ holding: true, values: { collector: 25 } })
  })
})

describe('rules', () => {
  test('feed forward from the latest reading, and back from the mean', () => {
    const { collector, reason } = decide({ 'tail.grade': 0.1 }, { 'feed.grade': 0.6, 'tail.grade': 0.5 })
    expect(collector).toBeCloseTo(20 + 2 + 4, 12)
    expect(reason).toBe('feedback high.')
  })

  test('count a wild reading only up to their limit', () => {
    expect(decide({ 'tail.grade': 3 }).collector).toBeCloseTo(30, 12)
  })

  test('are not quoted when they are slight, or outweighed', () => {
    expect(decide({ 'tail.grade': 0.081, collector: 25 }).reason).toBe('Lean and slow.')
    expect(decide({ 'tail.grade': 0.05 }, { 'feed.grade': 0.6 }).reason).toBe('feedback low.')
  })

  test('build on the share of the last correction that is carried', () => {
    const policy = smallPolicy()
    policy.law.carry.collector = 0.75
    expect(decide({ collector: 40 }, {}, policy).collector).toBe(35)
  })
})

test.each([
  ['cases[1].when: "feed.rate" is missing', ({ law }) => delete law.cases[1].when['feed.rate']],
  ['cases[2].set: "collector" is missing', ({ law }) => delete law.cases[2].set.collector],
  ['cases[3].expect: "tail.grade" is missing', ({ law }) => delete law.cases[3].expect['tail.grade']],
  ['rules[0].move: "air" is not among tags.writes', ({ law }) => (law.rules[0].move.air = 1)],
  ['rules[1].per', ({ law }) => (law.rules[1].per = 0)],
  ['carry: "air"', ({ law }) => (law.carry.air = 1)],
  ['"tail.grade" is not among tags.reads', ({ tags }) => tags.reads.pop()],
])('a damaged policy is refused with %s', (message, damage) => {
  const policy = smallPolicy()
  damage(policy)
  expect(() => createSupervisor(policy, plant)).toThrow(message)
})

function meanOf(figure, name, scenario, seeds) {
  const controller = bundled(name, scenario.plant)
  return meanBy(
    range(1, seeds + 1),
    (seed) => measureRun({ scenario, seed, controller, mode: 'learned' }).performance[figure],
  )
}

describe('the bundled intelligent control', () => {
  const controller = bundled('intelligent')

  test("wins at least 0.8 of the yardstick's gain on variable ore", () => {
    const scenario = { ...bundledScenario('variable-ore'), hours: 24 }
    const [fixed, intelligent, yardstick] = ['fixed', 'intelligent', 'true-ore'].map((name) =>
      meanOf('meanProfit', name, scenario, 20),
    )
    expect(yardstick / fixed).toBeGreaterThan(1.005)
    expect((intelligent - fixed) / (yardstick - fixed)).toBeGreaterThan(0.8)
  })

  test('answers tarnished ore, which it cannot measure, with more collector', () => {
    const bank = rig({}, { controller }).run(120).inject('oxidised-ore', { size: 15 })
    expect(bank.run(30).simulation.status.advice.reason).toMatch(/^Raise collector .* tarnished sulphide/)
    const best = rig({ start: { 'feed.oxidised': 20 } }, { controller: bundled('true-ore') }).run(240)
    expect(bank.run(240).truth('profit') / best.truth('profit')).toBeGreaterThan(0.998)
  })

  test('does not wind up while its advice is ignored', () => {
    const bank = rig({ start: { 'feed.oxidised': 20 } }, { controller, mode: 'advisory' })
    const [early, late] = [60, 600].map(
      (minutes) => bank.run(minutes).simulation.status.advice.values.collector,
    )
    expect(late).toBeCloseTo(early, 6)
  })

  test.each([
    ['bioreactor-random-start', 0.99],
    ['bioreactor-harsh-random-start', 0.9],
  ])('scores well on %s', (id, least) => {
    expect(meanOf('episodeScore', 'intelligent', bundledScenario(id), 50)).toBeGreaterThan(least)
  })

  test('follows a moving target, within specification', () => {
    const scenario = bundledScenario('cells-moving-target')
    const [fixed, intelligent] = ['fixed', 'intelligent'].map((name) =>
      meanOf('trackingError', name, scenario, 5),
    )
    expect(intelligent).toBeLessThan(fixed / 3)
    expect(meanOf('offSpecification', 'intelligent', scenario, 5)).toBeLessThan(0.05)
  })

  test.each(PLANT_IDS.filter((id) => bundled('intelligent', id)))(
    'gives one to four whole sentences on %s',
    (id) => {
      const run = rig(trainingScenario(id), {
        controller: bundled('intelligent', id),
        noisy: true,
      })
      const reasons = run.sample(
        24,
        run.plant.supervisorMinutes.usual,
        ({ simulation }) => simulation.status.advice.reason,
      )
      for (const reason of reasons) {
        expect(reason).not.toMatch(/NaN|undefined|—/)
        expect([1, 2, 3, 4]).toContain(reason.match(/\.( |$)/g).length)
      }
      expect(new Set(reasons).size).toBeGreaterThan(1)
    },
  )
})
