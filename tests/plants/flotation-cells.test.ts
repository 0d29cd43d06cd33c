import { range, sum } from 'es-toolkit'
import { expect, test } from 'vitest'
import { CELLS, stepMasses } from '#main/engine/models/paper-cells/equations'
import { Random } from '#main/engine/numerics/random'
import { stepTest } from '#main/engine/simulation/step-test'
import { bundled, rig } from '../engine/rig'
import { bundledScenario, getPlant } from '../support/plants'

const plant = 'flotation-cells'
const MASSES = ['pulp.mineral', 'pulp.gangue', 'froth.mineral', 'froth.gangue']
const STEP = { 'cell1.level': 2.5, 'cell1.feed': 20 }

test.each([
  [1, {}, 60, [16.80273, 829.47283, 4.560741, 0.1048813, 0.1716427, 0.0048886]],
  [2, {}, 60, [20.8476, 1299.85804, 5.669792, 0.1644258, 0.253704, 0.0055291]],
  [1, STEP, 5, [19.96068, 841.90322, 5.428125, 0.1065023, 0.1722063, 0.0054641]],
  [1, STEP, 30, [24.55837, 866.42771, 6.680748, 0.1096054, 0.1727464, 0.0062308]],
])('cell %d with %j has the reference values after %d min', (cell, changes, minutes, expected) => {
  const values = stepTest(getPlant(plant), changes, minutes / 60)
  ;[...MASSES, 'concentrate.grade', 'tail.grade'].forEach((id, i) =>
    // The tail grade is given to five figures.
    expect(Math.abs(values[`cell${cell}.${id}`] / expected[i] - 1), id).toBeLessThan(1.1e-5),
  )
})

test('the equilibrium holds under its loops, with the recovery of the copper balance', () => {
  const cells = rig({ plant }).run(24 * 60)
  expect(cells.truth('profit')).toBeCloseTo(45.543, 3)
  expect(cells.truth('cell1.feed')).toBeCloseTo(17, 8)
  const fed = 17 * 0.421 * (0.1549 * 0.417 + 3.0484 * 0.0034)
  const floated = (cells.truth('cell1.concentrate.grade') * (4.560741 + 0.1048813) * 7.392) / (53.2 * 0.4)
  expect(cells.truth('cell1.recovery')).toBeCloseTo((100 * floated) / fed, 3)
  expect(cells.events('alarm')).toEqual([])
})

test('each class balances through any transient: what stays is what came in less what left', () => {
  const slices = 4000
  for (const seed of range(10)) {
    const random = Random.stream(seed, 'balance')
    const cell = CELLS[seed % 2]
    const [level, feed] = [random.uniform(1, 3.1), seed === 0 ? 0 : random.uniform(3, 30)]
    const inputs = { ...cell.nominal, level, feed, aeration: seed === 1 ? 0 : random.uniform() }
    const start = [30, 2000, 8, 0.3].map((most) => random.uniform(0, most))
    const [inOne, sliced] = [[...start], [...start]]
    stepMasses(inOne, cell, inputs, 1)
    const outflows = () =>
      [0, 1].map(
        (i) =>
          (sliced[i] * cell.tailFlow) / (53.2 * level) +
          (sliced[i + 2] * cell.concentrateFlow) / (53.2 * (3.2 - level)),
      )
    const flows = [
      outflows(),
      ...range(slices).map(() => (stepMasses(sliced, cell, inputs, 1 / slices), outflows())),
    ]
    for (const i of [0, 1]) {
      const left = (sum(flows.map((flow) => flow[i])) - (flows[0][i] + flows[slices][i]) / 2) / slices
      const held = start[i] + start[i + 2] + feed * inputs.concentration[i] - left
      expect((inOne[i] + inOne[i + 2]) / held, `seed ${seed}`).toBeCloseTo(1, 6)
    }
  }
})

test('the procedures start the cells from empty and stop them again, with no alarm', () => {
  const cells = rig({ plant, startFrom: 'stopped' }).run(30)
  expect([cells.truth('profit'), cells.truth('cell1.tail.grade')]).toEqual([0, NaN])
  const follow = ({ steps }) => steps.forEach(({ actions }) => (actions.forEach(cells.act), cells.run(120)))
  const [startUp, shutdown] = cells.plant.procedures
  follow(startUp)
  expect(cells.truth('profit')).toBeCloseTo(45.54, 1)
  expect(Object.values(cells.simulation.status.loops).map(({ mode }) => mode)).toEqual([
    'CAS',
    'CAS',
    'CAS',
    'CAS',
  ])
  follow(shutdown)
  expect([cells.run(240).truth('profit'), cells.truth('cell2.tail.grade')]).toEqual([0, NaN])
  expect(cells.events('alarm')).toEqual([])
})

test('a loop that has sat at its limit comes off it at once', () => {
  const cells = rig({ plant }).set('cell1.concentrate', 0.3).run(600)
  expect(cells.truth('cell1.feed')).toBe(30)
  expect(cells.set('cell1.concentrate', 0.16).run(2).truth('cell1.feed')).toBeLessThan(30)
})

test('the bundled policy follows a moving target with no alarm, and says why in two or three lines', () => {
  const cells = rig(bundledScenario('cells-moving-target'), { controller: bundled('q-learning', plant) })
  for (const minutes of [590, 480, 370])
    expect(Math.abs(cells.run(minutes).truth('profit') - cells.truth('target'))).toBeLessThan(0.1)
  expect(cells.events('alarm')).toEqual([])
  expect(cells.simulation.status.advice.reason.length).toBeLessThanOrEqual(250)
})

test.each([
  ['cell1-mineral-change', -15],
  ['cell2-mineral-change', 15],
  ['cell1-gangue-change', 20],
])(
  'the bundled policy holds its target through a lasting %s of %d %%, which it never met in training',
  (fault, size) => {
    const cells = rig({ plant }, { controller: bundled('q-learning', plant) })
      .inject(fault, { size })
      .run(480)
    expect(Math.abs(cells.truth('profit') - cells.truth('target'))).toBeLessThan(0.1)
  },
)
