import { clamp } from 'es-toolkit'
import { expect, test } from 'vitest'
import { builtInPolicies } from '#main/engine/control/built-in'
import { caveatsOf } from '#main/engine/control/caveats'
import { adaptivePolicy } from '#main/engine/learning/q-learning/adaptive'
import { Random } from '#main/engine/numerics/random'
import { bundledScenarioOn } from '#main/engine/plants/scenario-on'
import { UNATTENDED } from '#main/services/job'
import { METHODS, train } from '#main/services/learning/learn'
import { Q_LEARNING } from '#main/services/learning/methods/q-learning'
import { saveSite } from '#main/services/plants'
import { testServices } from '../support/services'
import { MILL, plantWith, rigOn } from '../support/sites'
import { fittedMill, importRecord, recordOf, TRUSTED } from './support'

const [unfitted, fitted] = [plantWith({}, MILL), fittedMill()]

function withUnlearned(...tags) {
  const { fit } = fitted.site
  const setpoints = fit.setpoints.map((each) => ({
    ...each,
    learned: each.learned && !tags.includes(each.tag),
  }))
  return fittedMill({ fit: { setpoints } })
}

const learnOn = (services, plant, settings) =>
  train(services, plant, Q_LEARNING, { seed: 1, choices: {}, ...settings }, UNATTENDED)

test('a policy from an import is unproven, unless it is learned on the fitted plant', async () => {
  const random = Random.stream(1, 'trials')
  const mill = rigOn(fitted, { wander: bundledScenarioOn(fitted).wander }, { noisy: true })
  const rows = recordOf(mill, 72, (hour) => {
    if (!Number.isInteger(2 * hour)) return
    mill.set('froth.depth', 22 * random.uniform(0.85, 1.15)).set('collector', 21 * random.uniform(0.7, 1.3))
  })
  const services = testServices()
  saveSite(services, unfitted)
  const runs = [await importRecord(services, rows)]
  const [before, after] = [
    await learnOn(services, unfitted, { runs }),
    await learnOn(services, fitted, { runs }),
  ]
  expect(caveatsOf(before.policy, fitted).unproven).toBe(true)
  expect(before.notes.at(-1)).toMatch(/Fit the plant to the record/)
  expect(caveatsOf(after.policy, fitted)).toMatchObject({ unproven: false, tunedOn: null })
  expect(after.notes.at(-1)).toMatch(/checked on the plant as fitted to "June"/)
})

test('a record whose operator chased the tails is refused, except on the fitted plant, which can judge the policy', async () => {
  const random = Random.stream(2, 'operator')
  const mill = rigOn(fitted, { wander: bundledScenarioOn(fitted).wander }, { noisy: true })
  const usual = mill.truth('tail.grade')
  const rows = recordOf(mill, 120, (hour) => {
    if (!Number.isInteger(hour)) return
    mill.set('collector', 21 * Math.sqrt(mill.shown('tail.grade') / usual) * random.uniform(0.92, 1.08))
  })
  const services = testServices()
  saveSite(services, unfitted)
  const runs = [await importRecord(services, rows)]
  await expect(learnOn(services, unfitted, { runs })).rejects.toThrow(/follows upsets.*fit the plant/)
  const { notes } = await learnOn(services, fitted, { runs })
  expect(notes).toContainEqual(expect.stringMatching(/Collector follows upsets/))
})

test('Q-learning holds what the record never moved, and keeps the rest within it', async () => {
  const { policy } = await learnOn(testServices(), withUnlearned('froth.depth'), { days: 3 })
  expect(policy.data).toMatch(/^4 rounds of 3 days/)
  const bounds = Object.fromEntries(policy.law.outputs.map(({ tag, bounds }) => [tag, bounds]))
  expect(bounds).toMatchObject({ 'froth.depth': [22, 22], frother: [14, 14] })
  expect(bounds.collector[1] - bounds.collector[0]).toBeGreaterThan(10)
  expect(bounds.collector[0]).toBeGreaterThan(TRUSTED.collector[0] - 1e-9)
  expect(bounds.collector[1]).toBeLessThan(TRUSTED.collector[1] + 1e-9)
  expect(bounds.air[1]).toBeLessThanOrEqual(TRUSTED.air[1])
})

test.each(METHODS.filter(({ id }) => id !== 'q-learning').map((method) => [method.id, method]))(
  '%s makes a policy that runs within the record',
  async (_id, method) => {
    const evaluations = method.offer(fitted).usualEvaluations && 1
    const request = { seed: 1, choices: {}, evaluations, plant: fitted.id }
    const { policy } = await method.learn(testServices(), fitted, request, UNATTENDED)
    const mill = rigOn(fitted, {}, { controller: policy }).run(120)
    for (const [id, [low, high]] of Object.entries(TRUSTED))
      expect(mill.shown(id)).toBe(clamp(mill.shown(id), low, high))
  },
)

test('it says so if it could move nothing', async () => {
  await expect(learnOn(testServices(), withUnlearned('froth.depth', 'collector', 'air'), {})).rejects.toThrow(
    /Run the fit's step test/,
  )
})

test('adaptive Q-learning starts from mpc, since the site has no intelligent control yet', () => {
  const method = METHODS.find(({ id }) => id === 'q-adaptive')
  expect(method.offer(fitted).around.map(({ id }) => id)).toEqual(['mpc', 'fixed'])
})

test('adaptive Q-learning does not probe what is left alone', () => {
  const plant = withUnlearned('air')
  const start = builtInPolicies(plant).find(({ name }) => name === 'mpc')
  expect(adaptivePolicy(plant, start).law.outputs.map(({ tag }) => tag)).toEqual(['froth.depth', 'collector'])
})
