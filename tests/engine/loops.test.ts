import { describe, expect, test } from 'vitest'
import { bundled, rig } from './rig'

const LOOP = 'cell2.level'
const VALVE = 'cell2.valve'
const DEPTH = 'cell2.depth'
const TICK = 5 / 60

const loopMode = (mode) => ({ type: 'loop-mode', loop: LOOP, mode })

/** How far the valve moves in the tick after an action. */
function bump(bank, action) {
  const before = bank.shown(VALVE)
  return Math.abs(bank.act(action).run(TICK).shown(VALVE) - before)
}

describe('a PI loop', () => {
  test('answers a step with its gain, then with its integral', () => {
    const bank = rig().inject(`${VALVE}:stuck`)
    const before = bank.shown(VALVE)
    bank.act({ type: 'loop-trim', loop: LOOP, value: 5 }).run(TICK)
    expect(bank.shown(VALVE) - before).toBeCloseTo(1.2 * 5, 6)
    expect(bank.run(2).shown(VALVE) - before).toBeCloseTo(1.2 * 5 + 0.35 * 5 * 2, 4)
  })

  test('follows the shared set-point plus its trim in CAS', () => {
    const bank = rig().act({ type: 'loop-trim', loop: LOOP, value: -4 }).set('froth.depth', 30).run(120)
    expect(bank.truth(DEPTH)).toBeCloseTo(26, 2)
    expect(bank.truth('cell3.depth')).toBeCloseTo(30, 2)
  })

  test('follows its own set-point in AUTO', () => {
    const bank = rig().act({ type: 'loop-setpoint', loop: LOOP, value: 20 }).set('froth.depth', 30).run(120)
    expect(bank.loop(LOOP).mode).toBe('AUTO')
    expect(bank.truth(DEPTH)).toBeCloseTo(20, 2)
  })

  test('goes to MAN when its valve is set, and leaves the valve there', () => {
    const bank = rig().set(VALVE, 55).set('froth.depth', 30).run(30)
    expect(bank.loop(LOOP).mode).toBe('MAN')
    expect(bank.truth(VALVE)).toBe(55)
  })

  test('holds its output while its measurement is bad, and carries on afterwards', () => {
    const bank = rig().set('froth.depth', 30).inject(`${DEPTH}:dropout`).run(TICK)
    const held = bank.shown(VALVE)
    expect(bank.run(10).shown(VALVE)).toBe(held)
    expect(bank.clear().run(120).truth(DEPTH)).toBeCloseTo(30, 2)
  })

  test.each([
    ['high', -100, 100],
    ['low', 60, 0],
  ])('does not wind up at its %s limit', (_limit, bias, limit) => {
    const recovery = (minutes) => {
      const bank = rig().inject('collector.dose:bias', { size: bias }).run(minutes)
      expect(bank.shown('collector.pump')).toBe(limit)
      return bank.clear().sample(6, 0.5, ({ shown }) => shown('collector.pump'))
    }
    const [brief, long] = [recovery(20), recovery(300)]
    long.forEach((output, i) => expect(output).toBeCloseTo(brief[i], 3))
    expect(Math.abs(long.at(-1) - 25)).toBeLessThan(15)
  })
})

describe('a transfer is bumpless', () => {
  const offSetpoint = () => rig().set(VALVE, 52).run(20)

  test('from MAN to AUTO, which takes the measurement as its set-point', () => {
    const bank = offSetpoint()
    const depth = bank.shown(DEPTH)
    expect(Math.abs(depth - 25)).toBeGreaterThan(3)
    expect(bump(bank, loopMode('AUTO'))).toBeLessThan(1e-9)
    expect(bank.loop(LOOP).setpoint).toBe(depth)
  })

  test('from MAN to CAS, which then removes the error', () => {
    const bank = offSetpoint()
    expect(bump(bank, loopMode('CAS'))).toBeLessThan(1e-9)
    expect(bank.run(120).truth(DEPTH)).toBeCloseTo(25, 2)
  })

  test('from AUTO to CAS at another set-point', () => {
    const bank = rig().act({ type: 'loop-setpoint', loop: LOOP, value: 35 }).run(60)
    expect(bump(bank, loopMode('CAS'))).toBeLessThan(1e-9)
  })

  test.each([
    ['to AUTO', loopMode('AUTO')],
    ['to MAN', loopMode('MAN')],
    ['to new tuning', { type: 'loop-tuning', loop: LOOP, gain: 5, resetMinutes: 1 }],
    ['to proportional action alone', { type: 'loop-tuning', loop: LOOP, gain: 3, resetMinutes: 0 }],
  ])('%s in the middle of a transient', (_name, action) => {
    expect(bump(rig().set('froth.depth', 35).run(1), action)).toBeLessThan(1e-9)
  })
})

describe('a change of mode', () => {
  const SETPOINTS = ['froth.depth', 'air', 'collector', 'frother']
  const controller = bundled('fixed')
  const setpoints = ({ shown }) => SETPOINTS.map(shown)
  const NOMINAL = [25, 1.3, 25, 20]

  test('to Learned moves nothing until the next period', () => {
    const bank = rig({}, { controller, mode: 'manual' }).run(10)
    expect(bump(bank, { type: 'mode', mode: 'learned' })).toBeLessThan(1e-9)
    expect(setpoints(bank.run(19))).toEqual(NOMINAL)
    expect(setpoints(bank.run(1))).toEqual(controller.law.values)
  })

  test('to Manual keeps the set-points that the supervisor left', () => {
    const bank = rig({}, { controller }).run(10).act({ type: 'mode', mode: 'manual' })
    expect(setpoints(bank.run(60))).toEqual(controller.law.values)
  })

  test('to Advisory advises, and moves nothing until the advice is accepted', () => {
    const bank = rig({}, { controller, mode: 'advisory' }).run(60)
    expect(Object.values(bank.simulation.status.advice.values)).toEqual(controller.law.values)
    expect(setpoints(bank)).toEqual(NOMINAL)
    expect(setpoints(bank.act({ type: 'accept-advice' }))).toEqual(controller.law.values)
  })

  test('happens when the operator moves a set-point in Learned', () => {
    const bank = rig({}, { controller }).set('air', 1.5).run(60)
    expect(bank.simulation.status.mode).toBe('manual')
    expect(bank.shown('air')).toBe(1.5)
    expect(bank.events('mode').map(({ text }) => text)).toEqual(['Took over in Manual'])
  })

  test('hands a valve back from a supervisor to its loop without a bump', () => {
    const direct = {
      ...controller,
      tags: { reads: [], writes: [VALVE] },
      law: { kind: 'fixed', values: [52] },
    }
    const bank = rig({}, { controller: direct }).run(20)
    expect(bank.shown(VALVE)).toBe(52)
    expect(bump(bank, { type: 'mode', mode: 'manual' })).toBeLessThan(1e-9)
    expect(bank.run(120).truth(DEPTH)).toBeCloseTo(25, 2)
  })
})

describe('accepted advice on the valves of a fermenter', () => {
  const advised = () =>
    rig({ plant: 'bioreactor' }, { controller: bundled('smne', 'bioreactor'), mode: 'advisory' })
      .run(60)
      .act({ type: 'accept-advice' })

  test('holds them where it says', () => {
    const vessel = advised()
    const { values } = vessel.simulation.status.advice
    vessel.run(60)
    for (const [valve, opening] of Object.entries(values)) expect(vessel.shown(valve)).toBe(opening)
  })

  test('gives them back to their loops in Manual, so that a set-point is followed', () => {
    const vessel = advised().act({ type: 'mode', mode: 'manual' })
    const untouched = rig({ plant: 'bioreactor' })
    const wanted = vessel.shown('volume.setpoint') - 0.5
    for (const each of [vessel, untouched]) each.set('volume.setpoint', wanted).run(48 * 60)
    expect(vessel.simulation.status.loops).toEqual(untouched.simulation.status.loops)
    expect(vessel.truth('volume')).toBeCloseTo(wanted, 0)
    expect(vessel.truth('biomass')).toBeGreaterThan(0.9 * untouched.truth('biomass'))
  })

  test('gives back the one loop that the operator touches', () => {
    const vessel = advised().act({ type: 'loop-mode', loop: 'volume', mode: 'CAS' })
    expect(Object.values(vessel.simulation.status.loops).map(({ overridden }) => overridden)).toEqual([
      false,
      true,
      true,
    ])
  })
})

test.each([
  [{ type: 'set', tag: 'air', value: 9 }, 'Air of 9 is out of range'],
  [{ type: 'set', tag: 'air', value: NaN }, 'out of range'],
  [{ type: 'set', tag: 'recovery', value: 90 }, 'Unknown set-point "recovery"'],
  [{ type: 'loop-mode', loop: 'cell9.level', mode: 'MAN' }, 'Unknown loop "cell9.level"'],
  [{ type: 'loop-tuning', loop: LOOP, gain: 1, resetMinutes: 0.01 }, 'A reset time must be'],
  [{ type: 'clear', index: 0 }, 'no fault number 0'],
])('%j is refused, and changes nothing', (action, message) => {
  const bank = rig().run(5)
  const before = bank.simulation.snapshot()
  expect(() => bank.act(action)).toThrow(message)
  expect(bank.simulation.snapshot()).toEqual(before)
})
