import { describe, expect, test } from 'vitest'
import { rig } from './rig'

const SAMPLE = { type: 'lab-sample' }
const call = (item) => ({ type: 'maintenance', item })

describe('a lab sample', () => {
  test('comes late, and reports the true ore as it was when taken', () => {
    const bank = rig({ start: { 'feed.oxidised': 20 } })
      .inject('feed.grade:bias', { size: 0.5 })
      .run(10)
    bank.act(SAMPLE).inject('grind-change', { size: 60 }).run(29.5)
    expect(bank.simulation.status.lab).toEqual({ pendingUntil: 2400, latest: null })
    const { values } = bank.run(0.5).simulation.status.lab.latest
    // Four times the lab's noise.
    for (const [id, truth] of Object.entries({ 'feed.grade': 0.9, 'feed.oxidised': 20, 'feed.p80': 150 }))
      expect(Math.abs(values[id] / truth - 1)).toBeLessThan(0.04)
    expect(bank.events('lab')).toMatchObject([
      { seconds: 2400, text: expect.stringContaining('Tarnished share') },
    ])
  })

  test('is paid for once, however often it is asked for while one is in the lab', () => {
    const { earned } = rig().act(SAMPLE).run(5).act(SAMPLE).run(55).simulation
    expect(rig().run(60).simulation.earned - earned).toBeCloseTo(150, 6)
  })

  test('has no grade for a stream that is not flowing', () => {
    const bank = rig({ startFrom: 'stopped' }).act(SAMPLE).run(30)
    expect(bank.simulation.status.lab.latest.values['tail.grade']).toBeNull()
  })
})

describe('maintenance', () => {
  test('clears the faults of the item that it is called to, when the work is done', () => {
    const bank = rig().inject('air-loss').inject('frother-pump-failure').act(call('blower')).run(24.5)
    expect(bank.truth('blower.pressure')).toBe(0)
    expect(bank.run(0.5).truth('blower.pressure')).toBe(100)
    expect(bank.truth('frother.delivery')).toBe(0)
    expect(bank.events('maintenance')[0].text).toContain('repaired')
    expect(bank.simulation.status.maintenance).toEqual([])
  })

  test('costs money once a job, even where nothing is wrong', () => {
    const bank = rig().act(call('blower')).run(5).act(call('blower')).run(55)
    expect(rig().run(60).simulation.earned - bank.simulation.earned).toBeCloseTo(900, 6)
    expect(bank.events('maintenance').map(({ text }) => text)).toEqual(['Blower: no fault found'])
  })

  test('does not prevent a fault that has yet to start', () => {
    const bank = rig().inject('air-loss', { atMinutes: 40 }).act(call('blower')).run(45)
    expect(bank.truth('blower.pressure')).toBe(0)
  })
})
