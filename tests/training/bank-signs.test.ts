import { describe, expect, test } from 'vitest'
import { rig } from '../engine/rig'

const CELLS = [1, 2, 3, 4]

/** Each reading some minutes into a fault, as a multiple of what it was before. */
function changes(fault, minutes, plan = {}) {
  const [before, after] = [rig(), rig().inject(fault, plan).run(minutes)]
  return (id) => after.shown(id) / before.shown(id)
}

const labReport = (fault) =>
  rig().inject(fault).act({ type: 'lab-sample' }).run(30).simulation.status.lab.latest.values
const alarmsOf = (bank) => bank.events('alarm').map(({ subject }) => subject)

describe('the instruments show the declared signs of', () => {
  test('a change of feed rate: the tail valves follow it down the bank', () => {
    const [early, late] = [changes('feed-rate-change', 1), changes('feed-rate-change', 40)]
    expect(early('cell1.valve')).toBeGreaterThan(early('cell4.valve') + 0.02)
    for (const n of CELLS) expect(late(`cell${n}.valve`)).toBeGreaterThan(1.15)
  })

  test("a change of feed grade: the first cell's colour moves before the assay", () => {
    const early = changes('feed-grade-change', 4)
    expect(early('cell1.froth.colour')).toBeGreaterThan(1.1)
    expect(early('feed.grade')).toBe(1)
    expect(changes('feed-grade-change', 5)('feed.grade')).toBeGreaterThan(1.4)
  })

  test('oxidised ore: less concentrate and a higher tail on the same assay, which the lab explains', () => {
    const change = changes('oxidised-ore', 60)
    expect(change('concentrate.flow')).toBeLessThan(0.85)
    expect(change('tail.grade')).toBeGreaterThan(1.5)
    expect(change('feed.grade')).toBe(1)
    expect(labReport('oxidised-ore')['feed.oxidised']).toBeGreaterThan(22)
  })

  test('a coarse grind: a higher tail on the same assay, which the lab explains', () => {
    const change = changes('grind-change', 60)
    expect(change('tail.grade')).toBeGreaterThan(1.2)
    expect(change('feed.grade')).toBe(1)
    expect(labReport('grind-change')['feed.p80']).toBeGreaterThan(185)
  })

  test('a feed trip: the tail valves close', () => {
    const change = changes('feed-trip', 20)
    expect(change('feed.rate')).toBe(0)
    for (const n of CELLS) expect(change(`cell${n}.valve`)).toBeLessThan(0.1)
  })

  test('a lost blower: every air valve opens wide and the froth stops', () => {
    const bank = rig().inject('air-loss').run(5)
    for (const n of CELLS) {
      expect(bank.shown(`cell${n}.air.valve`)).toBe(100)
      expect(bank.shown(`cell${n}.froth.speed`)).toBeLessThan(0.1)
    }
  })

  test('a failed collector pump: full output, no dose, and a froth that pales', () => {
    const bank = rig().inject('collector-pump-failure').run(5)
    expect(bank.shown('collector.pump')).toBe(100)
    expect(bank.shown('collector.dose')).toBeLessThan(1)
    expect(changes('collector-pump-failure', 15)('cell1.froth.colour')).toBeLessThan(0.7)
  })

  test('a failed frother pump: full output, larger bubbles and a slower froth', () => {
    expect(rig().inject('frother-pump-failure').run(5).shown('frother.pump')).toBe(100)
    const change = changes('frother-pump-failure', 10)
    expect(change('cell1.bubble.size')).toBeGreaterThan(1.5)
    expect(change('cell1.froth.speed')).toBeLessThan(0.5)
  })

  test.each(CELLS)("sand in cell %i: its valve opens further than the others', then loses the level", (n) => {
    const change = changes(`cell${n}-sanding`, 60, { size: 50 })
    for (const other of CELLS.filter((each) => each !== n))
      expect(change(`cell${n}.valve`)).toBeGreaterThan(1.4 * change(`cell${other}.valve`))
    expect(alarmsOf(rig().inject(`cell${n}-sanding`, { size: 100 }).run(60))).toContain(`cell${n}.depth:low`)
  })

  test('a biased level sensor: a normal depth reading under a froth that runs fast', () => {
    const change = changes('cell2.depth:bias', 40)
    expect(change('cell2.depth')).toBeCloseTo(1, 1)
    expect(change('cell2.froth.speed')).toBeGreaterThan(2)
  })

  test.each([
    ['cell2.valve:open', 'cell2.valve', 0, 'cell2.depth:high'],
    ['cell2.valve:shut', 'cell2.valve', 100, 'cell2.depth:low'],
    ['cell2.air.valve:open', 'cell2.air.valve', 0, 'cell2.air:high'],
    ['cell2.air.valve:shut', 'cell2.air.valve', 100, 'cell2.air:low'],
  ])('%s: %s winds to %i, and the first alarm names the cell', (fault, valve, output, alarm) => {
    const bank = rig().inject(fault).run(20)
    expect(bank.shown(valve)).toBe(output)
    expect(alarmsOf(bank).find((id) => id.startsWith('cell'))).toBe(alarm)
  })
})

describe('followed step by step,', () => {
  function follow(bank, procedure, waits) {
    const { steps } = bank.plant.procedures.find(({ id }) => id === procedure)
    steps.forEach(({ actions }, i) => {
      actions.forEach(bank.act)
      bank.run(waits[i])
    })
    return bank
  }

  test('the start-up gets on specification within an hour, with no spill and no level alarm', () => {
    const bank = follow(rig({ startFrom: 'stopped' }), 'start-up', [2, 2, 2, 60])
    expect(bank.truth('concentrate.grade')).toBeGreaterThan(11)
    expect(bank.truth('recovery')).toBeGreaterThan(90)
    expect(alarmsOf(bank).filter((id) => id.startsWith('cell'))).toEqual([])
  })

  test('the shutdown leaves the bank empty and still, with no alarm', () => {
    const bank = follow(rig(), 'shutdown', [1, 10, 30, 10])
    for (const n of CELLS) {
      expect(bank.truth(`cell${n}.depth`)).toBeGreaterThan(300)
      expect(bank.truth(`cell${n}.air`)).toBeLessThan(0.01)
    }
    expect(alarmsOf(bank)).toEqual([])
  })
})
