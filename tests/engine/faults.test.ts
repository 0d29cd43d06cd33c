import { mean } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { Shift } from '#main/engine/simulation/shift'
import { bundled, rig, scenarioOf } from './rig'

const RATE = 'feed.rate'
const VALVE = 'cell2.air.valve'
const TICK = 5 / 60

const rateError = ({ shown, truth }) => shown(RATE) - truth(RATE)
const rms = (values) => Math.sqrt(mean(values.map((value) => value * value)))

describe('a sensor fault', () => {
  test('bias offsets the reading, leaves the truth, and ends when cleared', () => {
    const bank = rig().inject(`${RATE}:bias`, { size: 100 }).run(1)
    expect([bank.shown(RATE), bank.truth(RATE)]).toEqual([850, 750])
    expect(rateError(bank.clear().run(1))).toBe(0)
  })

  test('bias ramps in along a straight line', () => {
    const bank = rig().inject(`${RATE}:bias`, { size: 100, rampMinutes: 40 })
    expect(bank.sample(5, 10, rateError)).toEqual([25, 50, 75, 100, 100])
  })

  test('drift grows by its size each hour, up to the end of the range', () => {
    const bank = rig().inject(`${RATE}:drift`, { size: 200, atMinutes: 60 })
    expect(bank.sample(4, 60, rateError)).toEqual([0, 200, 400, 450])
  })

  test('freeze keeps the last reading, which grows old', () => {
    const bank = rig().run(5).inject(`${RATE}:freeze`).inject('feed-rate-change', { size: 100 }).run(20)
    expect([bank.shown(RATE), bank.truth(RATE)]).toEqual([750, 850])
    expect(bank.simulation.instruments.age(0, bank.simulation.seconds)).toBe(1200)
  })

  test('noise scatters the reading about the truth by its size', () => {
    const errors = rig().inject(`${RATE}:noise`, { size: 30 }).sample(1000, 0.5, rateError)
    expect(Math.abs(mean(errors))).toBeLessThan(4)
    expect(Math.abs(rms(errors) - 30)).toBeLessThan(3)
  })

  test('dropout leaves a gap, also in what is worked out from the reading', () => {
    const bank = rig().inject('concentrate.grade:dropout').run(5)
    expect(['concentrate.grade', 'recovery', 'profit'].map(bank.shown)).toEqual([NaN, NaN, NaN])
    expect(bank.truth('recovery')).toBeCloseTo(92.38, 1)
    expect(bank.run(60).simulation.shownEarned).toBeCloseTo(bank.simulation.earned, 0)
  })

  test('dropout of the tail assay leaves the books to the flow meter', () => {
    const bank = rig().inject('tail.grade:dropout').set('froth.depth', 15).run(240)
    expect(bank.shown('profit')).toBeCloseTo(bank.truth('profit'), 0)
  })

  test('dropout is intermittent while it ramps in', () => {
    const bank = rig().inject(`${RATE}:dropout`, { rampMinutes: 200 })
    const gaps = () => mean(bank.sample(200, 0.5, ({ shown }) => Number(Number.isNaN(shown(RATE)))))
    expect(Math.abs(gaps() - 0.25)).toBeLessThan(0.1)
    expect(Math.abs(gaps() - 0.75)).toBeLessThan(0.1)
    expect(gaps()).toBe(1)
  })

  test('on a loop makes the loop hold the wrong true value', () => {
    const bank = rig().inject('cell1.depth:bias', { size: 10 }).run(120)
    expect(bank.shown('cell1.depth')).toBeCloseTo(25, 2)
    expect(bank.truth('cell1.depth')).toBeCloseTo(15, 2)
  })
})

describe('a valve fault', () => {
  test.each([
    ['stuck', 50, 100],
    ['shut', 0, 100],
    ['open', 100, 0],
  ])('%s leaves the valve at %i while the output winds to %i', (effect, position, output) => {
    const bank = rig().inject(`${VALVE}:${effect}`).set('air', 1.6).run(20)
    expect(bank.truth(VALVE)).toBeCloseTo(position, 9)
    expect(bank.shown(VALVE)).toBe(output)
    expect(bank.clear().run(10).truth('cell2.air')).toBeCloseTo(1.6, 3)
  })

  test('shut closes the valve gradually over its ramp', () => {
    const bank = rig().set(VALVE, 60).inject(`${VALVE}:shut`, { rampMinutes: 30 }).run(TICK)
    expect(bank.sample(4, 10, ({ truth }) => Math.round(truth(VALVE)))).toEqual([40, 20, 0, 0])
  })

  test('sticky ignores a move within its band, and jumps on a larger one', () => {
    const bank = rig().inject(`${VALVE}:sticky`, { size: 8 })
    expect(bank.set(VALVE, 57).run(1).truth(VALVE)).toBeCloseTo(50, 9)
    expect(bank.set(VALVE, 59).run(1).truth(VALVE)).toBe(59)
  })

  test('sticky makes a level loop cycle in CAS, and not in MAN', () => {
    const bank = rig().inject('cell2.valve:sticky').inject('feed-rate-change', { size: 40 }).run(120)
    const swing = () => {
      const depths = bank.sample(120, 1, ({ truth }) => truth('cell2.depth'))
      return Math.max(...depths) - Math.min(...depths)
    }
    expect(swing()).toBeGreaterThan(3)
    bank.act({ type: 'loop-mode', loop: 'cell2.level', mode: 'MAN' }).run(120)
    expect(swing()).toBeLessThan(0.1)
  })
})

describe('a process fault', () => {
  test('shifts its tag along its ramp, for as long as it is given', () => {
    const bank = rig().inject('grind-change', { size: 40, atMinutes: 10, rampMinutes: 20, forMinutes: 40 })
    expect(bank.sample(6, 10, ({ truth }) => truth('feed.p80'))).toEqual([150, 170, 190, 190, 150, 150])
    expect([...bank.events('fault-start'), ...bank.events('fault-end')]).toMatchObject([
      { seconds: 600, hidden: true },
      { seconds: 3000, hidden: true },
    ])
  })

  test('scales its tag, on top of an earlier shift', () => {
    const bank = rig().inject('feed-rate-change', { size: 50 }).inject('feed-trip', { size: -25 })
    expect(bank.truth(RATE)).toBe(600)
  })

  test.each([
    ['feed-trip', { 'cell1.valve': [0, 1], 'feed.rate': [0, 0] }],
    [
      'air-loss',
      { 'cell1.air.valve': [100, 100], 'cell1.froth.speed': [0, 0.01], 'tail.grade': [0.85, 0.95] },
    ],
    ['collector-pump-failure', { 'collector.pump': [100, 100], 'cell1.froth.colour': [0, 2] }],
    [
      'frother-pump-failure',
      { 'frother.pump': [100, 100], 'cell1.bubble.size': [60, 90], 'cell1.froth.stability': [0, 10] },
    ],
    ['cell2-sanding', { 'cell2.valve': [90, 100], 'cell3.valve': [35, 55] }],
    ['oxidised-ore', { 'concentrate.flow': [0, 42], 'tail.grade': [0.13, 0.15], 'feed.grade': [0.9, 0.9] }],
  ])('%s shows the signs that it declares', (fault, signs) => {
    const bank = rig().inject(fault).run(90)
    for (const [id, [low, high]] of Object.entries(signs)) {
      expect(bank.shown(id), id).toBeGreaterThanOrEqual(low)
      expect(bank.shown(id), id).toBeLessThanOrEqual(high)
    }
  })
})

describe('a fault with a condition', () => {
  const plan = { fault: 'air-loss', when: { tag: 'cell1.depth', above: 30 } }

  test('waits for both its time and its condition', () => {
    const bank = rig({ faults: [{ ...plan, atMinutes: 60 }] }).set('froth.depth', 35)
    expect(bank.run(90).simulation.status.faults[0].startedAt).toBe(3600)
    expect(rig({ faults: [plan] }).run(90).simulation.status.faults[0].startedAt).toBeNull()
  })

  test('never starts once it is cleared', () => {
    const bank = rig({ faults: [plan] })
      .clear()
      .set('froth.depth', 35)
      .run(60)
    expect(bank.truth('blower.pressure')).toBe(100)
  })

  function shiftWith(shadow) {
    const spec = {
      scenario: scenarioOf({ faults: [plan] }),
      seed: 1,
      controller: bundled('manual'),
      mode: 'manual',
    }
    return new Shift({ ...spec, shadow })
  }

  test('meets the shadow when it meets the leader, though the shadow never met the condition', () => {
    const shift = shiftWith(bundled('fixed')).advance(100)
    shift.act({ type: 'set', tag: 'froth.depth', value: 35 })
    const { main, shadow } = shift.advance(720)
    expect(main.status.faults[0].startedAt).toBeGreaterThan(500)
    expect(shadow.status.faults).toEqual(main.status.faults)
  })

  test('spares a shadow that meets the condition while the leader does not', () => {
    const deep = { ...bundled('fixed'), law: { kind: 'fixed', values: [40, 1.3, 25, 20] } }
    expect(shiftWith(deep).advance(720).shadow.status.faults[0].startedAt).toBeNull()
  })
})

test('an injected fault reaches the shadow, and the repair that the trainee calls for does not', () => {
  const shift = new Shift({
    scenario: scenarioOf(),
    seed: 1,
    controller: bundled('manual'),
    mode: 'manual',
    shadow: bundled('fixed'),
  }).advance(7)
  shift.act({ type: 'inject', plan: { fault: 'air-loss', rampMinutes: 0, atMinutes: 0, hidden: true } })
  shift.act({ type: 'maintenance', item: 'blower' })
  const { main, shadow } = shift.advance(720)
  expect(main.status.faults).toMatchObject([{ startedAt: 35, endedAt: 1560 }])
  expect(shadow.status.faults).toMatchObject([{ startedAt: 35, endedAt: null }])
})
