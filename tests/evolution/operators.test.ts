import { mean, range, sum, uniq } from 'es-toolkit'
import jStat from 'jstat'
import { describe, expect, test } from 'vitest'
import { assignCredit, betterMate, crossover, mutate } from '#main/engine/learning/evolution/operators'
import { Swarm } from '#main/engine/learning/evolution/swarm'
import { Random } from '#main/engine/numerics/random'

const stream = () => Random.stream(1, 'test')

describe('credit assignment', () => {
  test('a neuron earns the mean of its best five networks, and an unused one ranks last', () => {
    const networks = [...range(7).map(() => [0, 1]), [1, 2]]
    expect([...assignCredit(networks, [1, 7, 2, 6, 3, 5, 4, -10], 4)]).toEqual([5, 5, -10, -Infinity])
  })

  test('a network that holds a neuron twice counts once', () => {
    expect(
      assignCredit(
        [
          [0, 0],
          [0, 1],
        ],
        [4, 1],
        2,
      )[0],
    ).toBe(2.5)
  })
})

describe('crossover', () => {
  const random = stream()
  const broods = range(200).map(() => crossover(range(1, 9), range(-1, -9, -1), random))

  test('each gene keeps its place, and goes to exactly one child', () => {
    for (const [first, second] of broods) {
      expect(first.map(Math.abs)).toEqual(range(1, 9))
      expect(second).toEqual(first.map((gene) => -gene))
    }
  })

  test('there is one cut, at any boundary between genes', () => {
    const cuts = broods.map(([child]) => range(1, 8).filter((i) => child[i] * child[i - 1] < 0))
    expect(uniq(cuts.map(({ length }) => length))).toEqual([1])
    expect(uniq(cuts.flat()).sort()).toEqual(range(1, 8))
  })

  test('the first child takes at least half its genes from the first parent', () => {
    for (const [child] of broods) expect(child.filter((gene) => gene > 0).length).toBeGreaterThanOrEqual(4)
  })

  test('a mate is any of those ranked higher', () => {
    expect(uniq(range(100).map(() => betterMate([9, 5, 7, 2, 4], 3, random))).sort()).toEqual([5, 7, 9])
  })
})

test('mutation touches each gene at the given rate, and adds unit noise', () => {
  const neurons = range(20_000).map(() => new Float64Array(8).fill(5))
  mutate(neurons, 0.02, stream())
  for (const gene of range(8)) {
    // 400 are expected, with a standard deviation of 20.
    expect(Math.abs(neurons.filter((neuron) => neuron[gene] !== 5).length - 400)).toBeLessThan(70)
  }
  const changed = neurons.flatMap((neuron) => [...neuron].filter((weight) => weight !== 5))
  expect(mean(changed)).toBeCloseTo(5, 1)
  expect(jStat.stdev(changed, true)).toBeCloseTo(1, 1)
})

describe('the swarm', () => {
  /** Every draw is three quarters of the way up its range, so a first velocity is 0.6. */
  const loaded = { uniform: (low = 0, high = 1) => low + 0.75 * (high - low) }

  test('moves by equations 1 and 2, towards its own best and the best of all', () => {
    const swarm = new Swarm([Float64Array.of(0), Float64Array.of(4)], [1, 2], loaded)
    const first = [0.4 * 0.6 + 0.375 * 4, 0.4 * 0.6]
    expect(swarm.ask().map(([x]) => x)).toEqual([
      expect.closeTo(first[0], 12),
      expect.closeTo(4 + first[1], 12),
    ])
    // The first overtakes the second, which has got worse.
    swarm.tell([3, 0])
    const second = [0.4 * first[0], 0.4 * first[1] + 0.375 * -first[1] + 0.375 * (first[0] - 4 - first[1])]
    expect(swarm.ask().map(([x]) => x)).toEqual([
      expect.closeTo(first[0] + second[0], 12),
      expect.closeTo(4 + first[1] + second[1], 12),
    ])
  })

  test('draws afresh for each weight, so that each particle moves in its own way', () => {
    const swarm = new Swarm([new Float64Array(500), new Float64Array(500).fill(100)], [0, 1], stream())
    const [moved] = swarm.ask()
    expect(sum([...moved]) / 500 / 25).toBeCloseTo(1, 1)
    expect(jStat.stdev([...moved], true)).toBeGreaterThan(10)
  })
})
