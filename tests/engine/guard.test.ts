import { meanBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { faultPlanSchema } from '#shared/action'
import { builtInPolicies } from '#main/engine/control/built-in'
import { unattendedMode } from '#main/engine/control/policies'
import { faultShift, withFault } from '#main/engine/episodes/fault-shift'
import { slotOf } from '#main/engine/plants/plant'
import { bundledScenarioOn } from '#main/engine/plants/scenario-on'
import { Simulation } from '#main/engine/simulation/simulation'
import { bundledScenario, getPlant, trainingScenario } from '../support/plants'
import { plantWith } from '../support/sites'
import { BANK, bundled, rig } from './rig'

const SEEDS = [11, 12, 13]
const SETPOINTS = ['froth.depth', 'air', 'collector', 'frother']

const moversOf = (id) =>
  builtInPolicies(getPlant(id)).filter(({ role }) => role === 'designed' || role === 'learned')
const play = (scenario, controller, seed) =>
  new Simulation({ scenario, seed, controller, mode: unattendedMode(controller, scenario) }).advance()
const profit = (scenario, controller) => meanBy(SEEDS, (seed) => play(scenario, controller, seed).meanProfit)
const reason = (run) => run.simulation.status.advice.reason
const shiftWith = (fault, plan = {}) => ({
  ...faultShift(getPlant(BANK), 6, false).scenario,
  faults: [faultPlanSchema.parse({ fault, atMinutes: 60, forMinutes: 90, ...plan })],
})

describe('what a fault costs against fixed set-points, in $/h', () => {
  test.each([
    ['collector-pump-failure', 250],
    ['frother-pump-failure', 250],
    ['air-loss', 250],
    ['feed-trip', 250],
    ['cell1.air.valve:open', 250],
    ['cell4.valve:stuck', 250],
    ['tail.grade:bias', 600],
    ['feed.grade:bias', 600],
    ['cell1.depth:bias', 600],
    // It freezes while the loop is still answering a move.
    ['collector.dose:freeze', 600, { atMinutes: 61 }],
  ])('%s stays under %i', (fault, most, plan = {}) => {
    const scenario = shiftWith(fault, plan)
    const baseline = profit(scenario, bundled('fixed'))
    for (const controller of moversOf(BANK))
      expect(baseline - profit(scenario, controller), controller.name).toBeLessThan(most)
  })

  test('without the guard, a dead collector pump costs thousands', () => {
    const scenario = { ...shiftWith('collector-pump-failure'), guard: false }
    expect(profit(scenario, bundled('fixed')) - profit(scenario, bundled('intelligent'))).toBeGreaterThan(
      2000,
    )
  })
})

test.each(['intelligent', 'q-learning', 'smne'])(
  'the guard costs %s under a hundredth of the gain',
  (name) => {
    const scenario = { ...trainingScenario(BANK), hours: 24 }
    const gain = profit(scenario, bundled('true-ore')) - profit(scenario, bundled('fixed'))
    const cost = profit({ ...scenario, guard: false }, bundled(name)) - profit(scenario, bundled(name))
    expect(cost / gain).toBeLessThan(0.01)
  },
)

describe('on the bank', () => {
  const running = (name = 'intelligent', options = {}) =>
    rig({}, { controller: bundled(name), noisy: true, ...options }).run(60)

  test.each([
    ['collector-pump-failure', 'collector pump'],
    ['frother-pump-failure', 'frother pump'],
    ['air-loss', 'blower'],
    ['feed-trip', 'feed pump'],
    ['cell2.valve:shut', 'cell 2 tail valve'],
    ['cell3.air:freeze', 'cell 3 air valve and meter'],
    ['tail.grade:bias', 'analyser'],
  ])('%s is laid at the door of the %s', (fault, equipment) => {
    expect(reason(running().run(1).inject(fault).run(59))).toMatch(new RegExp(`Check the .*${equipment}`))
  })

  test('it holds while a pump is dead and for one period after, and logs that once', () => {
    const run = running().run(1).inject('collector-pump-failure')
    const held = SETPOINTS.map(run.shown)
    run.run(89).clear()
    expect(SETPOINTS.map(run.shown)).toEqual(held)
    const holding = run.sample(4, 30, ({ simulation }) => simulation.status.advice.holding)
    expect([holding[0], holding.at(-1)]).toEqual([true, false])
    expect(run.events('supervisor').filter(({ text }) => text.startsWith('Holding'))).toHaveLength(1)
  })

  test('after four periods of holding it goes back to the fixed set-points', () => {
    const run = running().run(1).inject('frother-pump-failure').run(119)
    expect(reason(run)).toMatch(/^Holding/)
    expect(SETPOINTS.map(run.run(30).shown)).toEqual(bundled('fixed').law.values)
    expect(reason(run)).toMatch(/^Going back .* Check the frother pump/)
  })

  test('a loop whose reading freezes is brought to a standstill within a scan', () => {
    const run = running().run(5).inject('collector.dose:freeze').run(1)
    const pump = run.shown('collector.pump')
    expect(run.run(120).shown('collector.pump')).toBeCloseTo(pump, 0)
  })

  test('no set-point moves by more than 30 % in a period', () => {
    const greedy = {
      ...bundled('fixed'),
      role: 'designed',
      law: { kind: 'fixed', values: [25, 1.3, 70, 20] },
    }
    const run = rig({}, { controller: greedy })
    expect([run.shown('collector'), ...run.sample(4, 30, () => run.shown('collector'))]).toEqual(
      [32.5, 42.25, 54.925, 70, 70].map((dose) => expect.closeTo(dose, 9)),
    )
  })

  test('outside what it was trained on, the advice is to go back to the fixed set-points', () => {
    const run = running('q-learning', { mode: 'advisory' }).set('air', 0.7).run(100)
    const { values } = run.simulation.status.advice
    expect(reason(run)).toMatch(
      /^Going back to known good set-points: .* than the controller was trained for/,
    )
    expect(values.air).toBeCloseTo(0.7 * 1.3)
    expect(values.collector).toBeCloseTo(bundled('fixed').law.values[2])
  })

  test('a stale assay is called stale, though it also spoils the balance', () => {
    const run = rig(trainingScenario(BANK), { controller: bundled('intelligent'), noisy: true }).run(60)
    expect(reason(run.inject('concentrate.grade:freeze').run(180))).toMatch(
      /concentrate grade reading is stale/,
    )
  })

  test('late assays on a changing feed are not taken for a fault', () => {
    const sensor = { everySeconds: 7200, delaySeconds: 3600 }
    const site = plantWith({
      basedOn: BANK,
      tags: { 'concentrate.grade': { sensor }, 'tail.grade': { sensor } },
    })
    const run = rig(bundledScenarioOn(site), { controller: bundled('true-ore'), noisy: true })
    expect(run.sample(40, 30, reason).join()).not.toContain('balance')
  })

  test('a loop in MAN is named as such', () => {
    const run = running().set('collector.pump', 5).run(30)
    expect(reason(run)).toMatch(/collector loop reads .* It is in MAN/)
  })
})

describe('on the bioreactor', () => {
  const plant = getPlant('bioreactor')
  const isWashedOut = ({ truth }) => truth[slotOf(plant, 'biomass')] < 2

  test('no controller washes out a culture that lives if nothing is done', () => {
    const shift = faultShift(plant, undefined, true)
    const survived = plant.faults
      .map(({ id }) => withFault(shift, id))
      .filter((scenario) => !isWashedOut(play(scenario, bundled('manual', plant.id), 1)))
    expect(survived.length).toBeGreaterThan(plant.faults.length / 2)
    for (const scenario of survived)
      for (const controller of moversOf(plant.id))
        expect(
          isWashedOut(play(scenario, controller, 1)),
          `${controller.name}, ${scenario.faults[0].fault}`,
        ).toBe(false)
  })

  test.each(['intelligent', 'smne'])('when %s loses a reading, its valves go back to their loops', (name) => {
    const run = rig({ plant: plant.id }, { controller: bundled(name, plant.id), noisy: true }).run(1200)
    run.inject('biomass:dropout').run(3000)
    expect(reason(run)).toMatch(/^The loops have the valves: the biomass reading is bad/)
    expect(run.truth('volume') / run.shown('volume.setpoint')).toBeCloseTo(1, 1)
  })

  test('a culture that is 40 % weaker still earns under each controller', () => {
    const faults = [{ fault: 'weak-culture', atMinutes: 240, size: -40, rampMinutes: 180, hidden: true }]
    const scenario = { ...bundledScenario('holding-on'), faults, pools: undefined, lesson: undefined }
    const untouched = profit(scenario, bundled('manual', plant.id))
    for (const controller of moversOf(plant.id))
      expect(profit(scenario, controller), controller.name).toBeGreaterThan(0.8 * untouched)
  })
})
