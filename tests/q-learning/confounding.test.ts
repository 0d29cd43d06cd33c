import { range } from 'es-toolkit'
import { expect, test } from 'vitest'
import { manualPolicy } from '#main/engine/control/policies'
import { fitGain } from '#main/engine/learning/q-learning/fit'
import { problemsOf } from '#main/engine/learning/q-learning/problems'
import { Random } from '#main/engine/numerics/random'
import { slotOf } from '#main/engine/plants/plant'
import { Simulation } from '#main/engine/simulation/simulation'
import { bundledScenario, getPlant } from '../support/plants'

const plant = getPlant('flotation-bank')
const [problem] = problemsOf(plant)

/** Each gives the depth and the collector, as multiples of the usual ones, from true and shown values. */
const OPERATORS = {
  tarnish: (truth) => [1, (1 + 0.06 * truth('feed.oxidised')) / 1.35],
  grind: (truth) => [(150 / truth('feed.p80')) ** 1.5, (truth('feed.p80') / 150) ** 2],
  nothing: () => [1, 1],
  'feed assay': (_truth, shown) => [1, shown('feed.grade') / 0.9],
  'tail assay': (_truth, shown) => [1, (shown('tail.grade') / 0.08) ** 0.4],
}

function learnFrom(follows, jitter, hours, periodsHeld) {
  const scenario = { ...bundledScenario('variable-ore'), hours }
  const run = new Simulation({ scenario, seed: 31, controller: manualPolicy(plant.id), mode: 'manual' })
  const random = Random.stream(31, 'operator')
  const seen = () => ({ mean: run.seen.mean.slice(), latest: run.seen.latest.slice() })
  const [truth, shown] = [run.truth, run.shown].map((values) => (tag) => values[slotOf(plant, tag)])
  const set = (tag, value, size) =>
    run.act({ type: 'set', tag, value: Math.min(value * Math.exp(size * random.uniform(-1.73, 1.73)), 80) })
  const periods = range(2 * hours).map((k) => {
    const before = seen()
    if (k % periodsHeld === 0) {
      const [depth, collector] = OPERATORS[follows](truth, shown)
      set('froth.depth', 25.3 * depth, Math.max(jitter / 1.8, 0.03))
      set('collector', 30.1 * collector, jitter)
    }
    run.advance(run.periodTicks)
    return { before, after: seen() }
  })
  return fitGain(plant, problem, periods, { estimator: 'data-efficient', periodSeconds: 1800 })
}

test.each([
  ['tarnish', 0.03, 240, 1],
  ['tarnish', 0.08, 60, 1],
  ['tarnish', 0.06, 240, 4],
  ['grind', 0.03, 240, 1],
])('set-points that follow the unlogged %s are refused (jitter %f, %i h, held for %i)', (...operator) => {
  expect(() => learnFrom(...operator)).toThrow(/follows upsets.*not logged.*Gather data.*at random/)
})

test.each([
  ['nothing', 0.18, 240, 4],
  ['nothing', 0.08, 60, 1],
  ['feed assay', 0.05, 240, 1],
  ['tail assay', 0.18, 120, 1],
  ['tarnish', 0.2, 120, 1],
])('set-points that follow %s, with trials of %f, are learned from (%i h, held for %i)', (...operator) => {
  expect(learnFrom(...operator).iterations.length).toBeGreaterThan(0)
})
