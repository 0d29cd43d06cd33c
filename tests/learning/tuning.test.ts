import { expect, test } from 'vitest'
import { createSupervisor } from '#main/engine/control/policies'
import { getPlant, PLANT_IDS } from '#main/engine/plants/registry'
import { UNATTENDED } from '#main/services/job'
import { FIRST_UNSEEN_SEED } from '#main/services/learning/method'
import fixed from '#main/services/learning/methods/fixed'
import intelligent from '#main/services/learning/methods/intelligent'
import completeCases from '#main/services/learning/tuning/complete-cases.task'
import { countGuesses, settle } from '#main/services/learning/tuning/guesses'
import scorePolicy from '#main/services/learning/tuning/score-policy.task'
import { bundledScenario } from '#main/services/scenarios'
import { inlineWorkers, testServices } from '../support/services'

const HARSH = 'bioreactor-harsh'

async function tuned(
  [method],
  plant,
  evaluations,
  { job = UNATTENDED, workers = inlineWorkers(), seed = 1 } = {},
) {
  const request = { plant, method: method.id, seed, evaluations, choices: {} }
  return (await method.learn(testServices({ workers }), getPlant(plant), request, job)).policy
}

test('guesses are settled in order, and the rest of a draft is left alone', () => {
  const draft = { a: [1, { guess: 10, spread: 2 }], b: { c: { guess: -4, factor: 2 }, words: 'kept' } }
  expect(countGuesses(draft)).toBe(2)
  expect(settle(draft, (i) => [1.5, -2][i])).toEqual({ a: [1, 13], b: { c: -1, words: 'kept' } })
})

test("the nominal ore's case is the best steady state", () => {
  const cases = [{ when: { 'feed.grade': 0.9 }, reason: '' }]
  const [{ set, expect: readings }] = completeCases({ plant: 'flotation-bank', cases, watched: ['profit'] })
  const best = { 'froth.depth': 24.3, air: 1.3, collector: 29.7, frother: 16 }
  for (const [id, value] of Object.entries(best)) expect(set[id] / value).toBeCloseTo(1, 2)
  expect(readings.profit).toBe(44_888)
})

test.each([
  ['fixed', fixed],
  ['intelligent', intelligent],
])('tuning %s improves on its first guess, on other seeds', async (_name, method) => {
  const scenario = bundledScenario(getPlant(HARSH).trainingScenario)
  const seeds = Array.from({ length: 100 }, (_, i) => i)
  const score = (controller) => scorePolicy({ scenario, controller, seeds }, { isCancelled: () => false })
  const workers = inlineWorkers()
  const trials = []
  const spy = { ...workers, run: (name, trial, job) => (trials.push(trial), workers.run(name, trial, job)) }
  const policy = await tuned(method, HARSH, 2500, { workers: spy })

  expect(score(policy)).toBeGreaterThan(score(trials[0].controller) + 0.005)
  const used = trials.flatMap((trial) => trial.seeds)
  expect(used.length).toBeLessThanOrEqual(2500)
  expect(used.every((seed) => seed > 1000 && seed < FIRST_UNSEEN_SEED)).toBe(true)
})

test('the same seed tunes the same policy, and another seed another', async () => {
  const [first, again, other] = await Promise.all(
    [1, 1, 2].map((seed) => tuned(intelligent, HARSH, 60, { seed })),
  )
  expect(again).toEqual(first)
  expect(other.law).not.toEqual(first.law)
})

test.each(PLANT_IDS)("%s's rule book makes a policy that fits it", async (plant) => {
  const policy = await tuned(intelligent, plant, 1)
  expect(JSON.stringify(policy)).not.toContain('"guess"')
  expect(() => createSupervisor(policy, getPlant(plant))).not.toThrow()
})

test('a cancelled search keeps what it has found', async () => {
  const control = new AbortController()
  const shares = []
  const progress = ({ done }) => shares.push(done) === 3 && control.abort()
  const policy = await tuned(fixed, HARSH, 1000, { job: { signal: control.signal, progress } })
  expect(shares).toHaveLength(3)
  expect(shares[2]).toBeLessThan(0.5)
  expect(policy.law.values.every(Number.isFinite)).toBe(true)
})
