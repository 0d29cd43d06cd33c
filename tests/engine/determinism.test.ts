import { range } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { builtInPolicies } from '#main/engine/control/built-in'
import { unattendedMode } from '#main/engine/control/policies'
import { Random } from '#main/engine/numerics/random'
import { Shift } from '#main/engine/simulation/shift'
import { Simulation } from '#main/engine/simulation/simulation'
import { decodeState, encodeState } from '#main/storage/encoding'
import { bundledScenario, getPlant, PLANT_IDS, trainingScenario } from '../support/plants'
import { randomAction } from './random-actions'
import { bundled } from './rig'

const SCANS = 240

describe.each(PLANT_IDS)('%s', (id) => {
  const plant = getPlant(id)
  const scenario = { ...trainingScenario(id), hours: (SCANS * plant.scanSeconds) / 3600 }
  const ticks = (SCANS * plant.scanSeconds) / plant.tickSeconds
  const specOf = (controller, seed = 7) => ({
    scenario,
    seed,
    controller,
    mode: unattendedMode(controller, scenario),
  })

  describe.each(builtInPolicies(getPlant(id)).map((policy) => [policy.name, policy]))(
    'under %s',
    (name, controller) => {
      const random = Random.stream(1, `${id} ${name}`)
      // The first third is left to the controller, since most actions take over from it.
      const actions = range(16)
        .map(() => ({ tick: ticks - 1 - random.index((2 * ticks) / 3), action: randomAction(plant, random) }))
        .sort((a, b) => a.tick - b.tick)

      /** Takes the actions from now until `end`, in strides of any size. */
      function play(subject, end = ticks, stride = () => Infinity) {
        const clock = subject.main ?? subject
        const advanceTo = (tick) => {
          while (clock.tick < tick) subject.advance(Math.min(stride(), tick - clock.tick))
        }
        for (const { tick, action } of actions.filter(({ tick }) => tick >= clock.tick && tick < end)) {
          advanceTo(tick)
          subject.act(action)
        }
        advanceTo(end)
        return subject
      }
      const start = (watched = true) => new Simulation(specOf(controller), { watched })
      const shiftSpec = { ...specOf(controller), shadow: controller }

      test('a run is the same at any stride', () => {
        const whole = play(start()).snapshot()
        for (const stride of [() => 1, () => 1 + random.index(50)])
          expect(play(start(), ticks, stride).snapshot()).toEqual(whole)
      })

      test('a run is the same whether or not it is watched', () => {
        const outcome = ({ truth, shown, earned }) => ({ truth, shown, earned })
        expect(outcome(play(start(false)))).toEqual(outcome(play(start())))
      })

      test('a shift and its shadow carry on identically from a snapshot, copied or stored', () => {
        const whole = play(new Shift(shiftSpec)).snapshot()
        for (const tick of [Math.floor(ticks / 7), actions[10].tick + 1]) {
          const original = play(new Shift(shiftSpec), tick)
          const snapshot = original.snapshot()
          expect(play(original).snapshot()).toEqual(whole)
          for (const from of [snapshot, decodeState(encodeState(snapshot))])
            expect(play(new Shift(shiftSpec, from)).snapshot()).toEqual(whole)
        }
      })
    },
  )

  test('two runs meet the same disturbances and the same noise, however they are operated', () => {
    const runs = [0, 1].map(() => new Simulation(specOf(bundled('manual', id))))
    const {
      id: tag,
      range: [low, high],
      nominal,
    } = plant.tags.find(({ role }) => role === 'setpoint')
    runs[1].act({ type: 'set', tag, value: nominal - (high - low) / 20 })
    if (plant.lab) runs[1].act({ type: 'lab-sample' })
    const slots = range(plant.tags.length)
    const disturbances = ({ truth }) =>
      slots.flatMap((slot) => (plant.tags[slot].role === 'disturbance' ? truth[slot] : []))
    const streams = (run) => Object.values(run.instruments.state).map(({ noise }) => noise)
    while (!runs[0].finished) {
      for (const run of runs) run.advance(10 * run.scanTicks)
      expect(disturbances(runs[1])).toEqual(disturbances(runs[0]))
      expect(streams(runs[1])).toEqual(streams(runs[0]))
    }
    expect(runs[1].truth).not.toEqual(runs[0].truth)
  })

  test('another seed gives another run', () => {
    const earned = (seed) => new Simulation(specOf(bundled('manual', id), seed)).advance().earned
    expect(earned(8)).not.toBe(earned(7))
  })
})

test('two controllers of the bank get the same relative error on every assay', () => {
  const scenario = bundledScenario('variable-ore')
  const slot = getPlant(scenario.plant).tags.findIndex(({ id }) => id === 'tail.grade')
  const [first, second] = ['fixed', 'true-ore'].map((name) => {
    const run = new Simulation({ scenario, seed: 3, controller: bundled(name), mode: 'learned' })
    return range(50).map(() => run.advance(60).shown[slot] / run.truth[slot])
  })
  first.forEach((ratio, i) => expect(second[i]).toBeCloseTo(ratio, 12))
})
