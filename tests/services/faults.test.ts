import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { comparisonReport } from '#shared/comparison-report'
import { surveyFindings, surveyReport } from '#shared/fault-report'
import { reportSchema } from '#shared/report'
import { bundledScenarios } from '#main/engine/plants/bundled'
import { compare } from '#main/services/comparison/compare'
import { saveReport } from '#main/services/comparison/save-report'
import { surveyFaults } from '#main/services/comparison/survey-faults'
import { resolveController } from '#main/services/controllers'
import { getPlant } from '../support/plants'
import { scratchDir, testServices } from '../support/services'
import { jsonFile } from '../support/sites'

const VARIABLE_ORE = bundledScenarios().find(({ id }) => id === 'variable-ore')
const PUMP = {
  plant: 'flotation-bank',
  controllers: ['intelligent'],
  faults: ['collector-pump-failure'],
  seeds: [4, 5],
}

test.each([
  [false, { forMinutes: 90 }],
  [true, {}],
])('a fault (lasting: %s) costs what the same shift does, written as a scenario', async (lasting, ending) => {
  const services = testServices()
  const faults = [{ fault: 'collector-pump-failure', atMinutes: 60, ...ending }]
  const scenario = jsonFile({ ...VARIABLE_ORE, id: 'pump', hours: 6, faults })
  const { controllers } = await compare(services, {
    scenario,
    controllers: ['fixed', 'intelligent'],
    seeds: [4, 5],
  })
  const [fixed, intelligent] = controllers
  const [outcomes] = (await surveyFaults(services, { ...PUMP, lasting })).faults
  expect(outcomes).toMatchObject({ group: 'equipment', baselineProfit: fixed.meanProfit })
  expect(outcomes.controllers).toEqual([
    expect.objectContaining({
      name: 'intelligent',
      meanProfit: intelligent.meanProfit,
      loss: expect.closeTo(fixed.meanProfit - intelligent.meanProfit, 6),
      worstLoss: Math.max(...fixed.profits.map((profit, i) => profit - intelligent.profits[i])),
    }),
  ])
})

test('every fault of the plant is met, and the worst comes first', async () => {
  const survey = await surveyFaults(testServices(), {
    plant: 'bioreactor',
    controllers: ['fixed', 'smne'],
    seeds: [1],
  })
  const declared = getPlant('bioreactor').faults.map(({ id }) => id)
  expect(survey.faults.map(({ fault }) => fault).sort()).toEqual(declared.sort())
  const losses = survey.faults.map(({ controllers }) => controllers[1].loss)
  expect(losses).toEqual(losses.toSorted((a, b) => b - a))
  expect(survey.faults.every(({ controllers }) => controllers[0].loss === 0)).toBe(true)
  expect(surveyFindings(survey)[0]).toContain(`"${survey.faults[0].label}"`)
})

test.each([
  [{ faults: ['pump'] }, /fault.*"pump"/],
  [{ hours: 0.5 }, /at least 2 h/],
  [{ controllers: [] }, /at least one/],
  [{ controllers: ['nobody'] }, /no controller "nobody"/],
])('%j is refused', (change, message) =>
  expect(surveyFaults(testServices(), { ...PUMP, ...change })).rejects.toThrow(message),
)

test('a survey stops at the run in which it is cancelled', async () => {
  const cancellation = new AbortController()
  let runs = 0
  const job = { signal: cancellation.signal, progress: () => ++runs === 3 && cancellation.abort() }
  await expect(surveyFaults(testServices(), { plant: 'flotation-bank', seeds: [1] }, job)).rejects.toThrow(
    /abort/i,
  )
  expect(runs).toBe(3)
})

test("reports carry a policy's caveats, and keep its name as text", async () => {
  const services = testServices()
  const policy = resolveController(services, VARIABLE_ORE, 'smne')
  const controllers = ['fixed', jsonFile({ ...policy, name: '<img src=x>', beatsFixed: false })]
  const plant = jsonFile({
    format: 1,
    id: 'five',
    title: 'Five',
    basedOn: 'flotation-bank',
    parameters: { cells: 5 },
  })
  const comparison = await compare(services, {
    scenario: 'variable-ore',
    plant,
    controllers,
    seeds: [1],
    hours: 2,
  })
  const survey = await surveyFaults(services, { ...PUMP, plant, controllers })
  const file = join(scratchDir(), 'report.html')
  for (const report of [comparisonReport(comparison), surveyReport(survey)]) {
    await saveReport(services, reportSchema.parse(report), file)
    const page = readFileSync(file, 'utf8')
    expect(page).toContain(`&lt;img src=x&gt; (loses to fixed, tuned on ${getPlant('flotation-bank').title})`)
    expect(page).not.toMatch(/<img|NaN|undefined/)
  }
})
