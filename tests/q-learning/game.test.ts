import { range } from 'es-toolkit'
import { inverse, Matrix } from 'ml-matrix'
import { describe, expect, test } from 'vitest'
import { lift } from '#main/engine/learning/q-learning/lifting'
import { CELLS } from '#main/engine/models/paper-cells/equations'
import { linearCells } from '#main/engine/models/paper-cells/linear'
import { block } from '#main/engine/numerics/matrices'
import { learnOffPolicy, onPolicyBias } from '#main/studies/q-learning/linear-learning'
import { paperGame } from '#main/studies/q-learning/paper-game'
import { solvePaperGame } from '#main/studies/q-learning/riccati'
import { rig } from '../engine/rig'

const TARGET = 13

/** From SciPy, to the digits shown. */
const REFERENCES = [
  { minutes: 10, value: 806.186128, gain: [-0.2475536, 0.0012091, -0.2477014, 0.0035577], gamma: 1.06763 },
  { minutes: 30, value: 806.27744, gain: [-0.2466903, 0.0110171, -0.2467681, 0.0104204], gamma: 1.00788 },
  { minutes: 120, value: 808.856514, gain: [-0.2426971, 0.0340505, -0.242737, 0.0483444], gamma: 0.14593 },
]

describe.each(REFERENCES)('at $minutes min', ({ minutes, value, gain, gamma }) => {
  test('the game has the reference solution', () => {
    const { P, K1, smallestGamma } = solvePaperGame(minutes)
    expect(P[TARGET][TARGET]).toBeCloseTo(value, 5)
    gain.forEach((entry, i) => expect(K1[i][TARGET]).toBeCloseTo(entry, 6))
    expect(smallestGamma).toBeCloseTo(gamma, 5)
  })

  test('the solution satisfies the Riccati equation', () => {
    const { model, criterion, exact } = paperGame(minutes)
    const [x, moves] = [
      [0, model.rows],
      [model.rows, model.columns],
    ]
    const [A, B, P] = [block(model, x, x), block(model, x, moves), exact.value]
    const cross = B.transpose().mmul(P).mmul(A).mul(0.9)
    const curvature = B.transpose()
      .mmul(P)
      .mmul(B)
      .mul(0.9)
      .add(block(criterion.weights, moves, moves))
    const right = A.transpose()
      .mmul(P)
      .mmul(A)
      .mul(0.9)
      .add(block(criterion.weights, x, x))
    right.sub(cross.transpose().mmul(inverse(curvature)).mmul(cross))
    expect(right.sub(P).norm() / P.norm()).toBeLessThan(1e-11)
  })

  test('a smaller γ is refused with one that works', () => {
    for (const share of [0.999, 0.5, 0.01])
      expect(() => paperGame(minutes, share * gamma)).toThrow(`The smallest γ that has one is ${gamma}.`)
    expect(() => paperGame(minutes, gamma)).not.toThrow()
  })

  test('a γ near the smallest can still be learned', () => {
    expect(learnOffPolicy(paperGame(minutes, 1.5), 'data-efficient', 1).gainError).toBeLessThan(1e-6)
  })

  test('the data-efficient form finds the gain from 30 periods', () => {
    const game = paperGame(minutes)
    for (const seed of range(10))
      expect(learnOffPolicy(game, 'data-efficient', seed).gainError).toBeLessThan(1e-6)
  })
})

test("the worst disturbance's gain has the reference values", () => {
  const { K2 } = solvePaperGame()
  expect(K2[0][TARGET]).toBeCloseTo(4.37875e-5, 9)
  expect(K2[1][TARGET]).toBeCloseTo(1.48726e-4, 8)
})

test('a period that the cells cannot run at is refused', () => {
  expect(() => solvePaperGame(5)).toThrow('10 to 120 min')
  expect(() => solvePaperGame(12.5)).toThrow('whole number')
})

test('probing noise biases Algorithm 1 only if it enters z(k+1)', () => {
  const game = paperGame(30)
  expect(onPolicyBias(game, false, 2)).toBeLessThan(1e-6)
  expect(onPolicyBias(game, true, 2)).toBeGreaterThan(1e-3)
})

test('the lifted model foretells a small step of the nonlinear cells', () => {
  const [w, chi] = [
    [1e-5, 2e-7, -1e-5, -3e-7],
    [1e-4, -2e-4],
  ]
  const recorded = CELLS.map(
    (
      {
        nominal: {
          concentration: [mineral],
        },
      },
      i,
    ) => ({
      tag: `cell${i + 1}.feed.mineral`,
      seconds: [-1, 0],
      values: [mineral, mineral * (1 + chi[i])],
    }),
  )
  const cells = rig({ plant: 'flotation-cells', recorded })
  const masses = () => cells.plant.tags.filter(({ isState }) => isState).map(({ id }) => cells.truth(id))
  const before = masses()
  cells.plant.loops.forEach(({ setpoint }, i) => cells.set(setpoint, cells.truth(setpoint) + w[i]))
  cells.run(30)
  const foretold = lift(linearCells(), 30).mmul(Matrix.columnVector([...range(14).fill(0), ...w, ...chi]))
  masses().forEach((mass, i) => expect((mass - before[i]) / foretold.get(i, 0)).toBeCloseTo(1, 2))
})
