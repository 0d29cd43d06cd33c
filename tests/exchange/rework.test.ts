import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { reworkCaution } from '#shared/rework'
import { Random } from '#main/engine/numerics/random'
import { unattendedSpec } from '#main/services/controllers'
import { exportRun } from '#main/services/exchange/exchange'
import { compareRework, prepareRework, reworkSpec } from '#main/services/exchange/rework'
import { runAndStore } from '#main/services/history/batch-run'
import { UNATTENDED } from '#main/services/job'
import { completeChoices } from '#main/services/learning/method'
import { Q_LEARNING } from '#main/services/learning/methods/q-learning'
import { parseScenario, resolveScenario } from '#main/services/scenarios'
import { bundledScenario, getPlant } from '../support/plants'
import { scratchDir, testServices } from '../support/services'
import { contentsOf, importLines, importPath } from './support'

const RECORD = [
  'Time (min),Feed rate,Collector SP,Profit',
  '0,700,25,1',
  '10,Bad,25,1',
  '20,1500,40,1',
  '30,800,35,1',
  '40,800,35,1',
]

async function reworked(stretch = {}) {
  const services = testServices()
  const { run } = await importLines(RECORD, { plant: 'flotation-bank' }, services)
  return { services, rework: await prepareRework(services, { run, fromHours: 0, ...stretch }) }
}

async function simulatedAndReimported(services, scenario, controller) {
  const spec = unattendedSpec(services, scenario, controller, 2)
  const original = await runAndStore(services, { spec })
  const file = join(scratchDir(), 'run.csv')
  await exportRun(services, original.run, file)
  return { original, file, again: await importPath(services, file) }
}

test('the recorded feed drives both plants, and only the shadow repeats the recorded set-points', async () => {
  const { services, rework } = await reworked()
  const { run } = await runAndStore(services, { spec: reworkSpec(services, rework) })
  const { seconds, values } = contentsOf(services, run)
  const everyTenMinutes = (id) => values[id].filter((_, i) => seconds[i] % 600 === 0)
  expect(everyTenMinutes('true/feed.rate')).toEqual([700, 700, 1200, 800, 800])
  expect(everyTenMinutes('shadow/collector')).toEqual([25, 25, 40, 35, 35])
  expect(everyTenMinutes('collector')).toEqual([25, 25, 25, 25, 25])
})

test('lists what it had to assume, in the handover note too', async () => {
  const { rework } = await reworked()
  expect(rework.recorded).toEqual(['Feed rate', 'Collector set-point'])
  for (const assumed of [
    /Feed grade was not recorded.*0\.90 % Cu/,
    /Feed rate has gaps in 20 %/,
    /Feed rate is outside/,
  ]) {
    expect(rework.assumptions).toContainEqual(expect.stringMatching(assumed))
    expect(rework.scenario.handover).toMatch(assumed)
  }
})

test('a later stretch starts from the values in force then', async () => {
  const { rework } = await reworked({ fromHours: 25 / 60, hours: 0.1 })
  expect(rework.scenario).toMatchObject({
    hours: 0.1,
    start: { collector: 40 },
    recorded: [{ seconds: [0, 300], values: [1200, 800] }],
  })
})

test('compares with the recorded set-points as simulated, never with the recorded profit', async () => {
  const { services, rework } = await reworked()
  const { controllers, findings } = await compareRework(services, rework, ['fixed'], [1])
  expect(controllers.map(({ name }) => name)).toEqual(['recorded set-points', 'fixed'])
  expect(controllers[0].meanProfit).toBeGreaterThan(10_000)
  expect(findings).toContain(reworkCaution())
})

test('a record with no set-point is set against the nominal ones, under that name', async () => {
  const services = testServices()
  const mapping = { plant: 'flotation-bank', columns: { 'Feed rate': 'feed.rate' } }
  const { run } = await importLines(RECORD, mapping, services)
  const rework = await prepareRework(services, { run, fromHours: 0 })
  const comparison = await compareRework(services, rework, ['fixed'], [1])
  expect(comparison.controllers[0].name).toBe('nominal set-points')
  expect(JSON.stringify([comparison.findings, rework.scenario.handover])).not.toMatch(/recorded set-points/i)
})

test("re-working a simulation's own export earns what the simulation earned", async () => {
  const services = testServices()
  const { original, again } = await simulatedAndReimported(
    services,
    resolveScenario(services, 'variable-ore', 3),
    'intelligent',
  )
  const rework = await prepareRework(services, { run: again.run, fromHours: 0 })
  const { controllers } = await compareRework(services, rework, ['manual'], [2])
  // The original's first move was a step from the scenario's start; the re-work starts settled on it.
  expect(controllers[0].meanProfit / original.meanProfit).toBeCloseTo(1, 2)
})

test('an import with no plant, or with no inputs, says what to map', async () => {
  const services = testServices()
  const unmapped = await importLines(RECORD, {}, services)
  await expect(prepareRework(services, { run: unmapped.run, fromHours: 0 })).rejects.toThrow(
    /mapped to no plant/,
  )
  const { run } = await importLines(
    RECORD,
    { plant: 'flotation-bank', columns: { Profit: 'profit' } },
    services,
  )
  await expect(prepareRework(services, { run, fromHours: 0 })).rejects.toThrow(
    /Map at least one of: feed.rate/,
  )
})

test('a policy learned from an export matches the one learned directly, is marked unproven, and skips gaps', async () => {
  const services = testServices()
  const random = Random.stream(1, 'moves')
  const base = bundledScenario('variable-ore')
  const script = Array.from({ length: 2 * 72 }, (_, period) =>
    Object.entries(base.start).map(([tag, usual]) => ({
      minutes: 30 * period,
      action: { type: 'set', tag, value: usual * random.uniform(0.85, 1.15) },
    })),
  ).flat()
  const faults = [{ fault: 'tail.grade:bias', atMinutes: 600, forMinutes: 300 }]
  const scenario = parseScenario(services, { ...base, hours: 72, script, faults }, 'test')
  const { original, again, file } = await simulatedAndReimported(services, scenario, 'manual')
  const plant = getPlant('flotation-bank')
  const choices = completeChoices(Q_LEARNING.offer(plant).choices, {}, 'test')
  const learnFrom = ({ run }) =>
    Q_LEARNING.learn(services, plant, { seed: 1, choices, runs: [run] }, UNATTENDED)
  const [direct, imported] = [await learnFrom(original), await learnFrom(again)]
  expect(imported.policy.law).toEqual(direct.policy.law)
  expect([direct.policy.unproven ?? false, imported.policy.unproven]).toEqual([false, true])

  const outside = (line) => !(parseFloat(line) > 30 * 3600 && parseFloat(line) < 40 * 3600)
  const holed = await learnFrom(
    await importLines(readFileSync(file, 'utf8').trim().split('\n').filter(outside), {}, services),
  )
  const used = (outcome) => Number(/Used (\d+) of 144 periods/.exec(JSON.stringify(outcome))[1])
  // Twenty half-hours, and the next, which has no period before it.
  expect(used(imported) - used(holed)).toBe(21)
})
