import { range, sumBy } from 'es-toolkit'
import { expect, test } from 'vitest'
import { CmaEs } from '#main/engine/learning/search/cma-es'
import { Random } from '#main/engine/numerics/random'

/** Evaluations until the cost of the mean falls below 1e-9. */
function effort(cost, sigma = 0.5) {
  const search = new CmaEs({ mean: new Float64Array(10), sigma }, Random.stream(1, 'cma'))
  let evaluations = 0
  while (cost(search.mean) > 1e-9 && evaluations < 20_000) {
    const candidates = search.ask()
    search.tell(candidates.map((x) => -cost(x)))
    evaluations += candidates.length
  }
  return evaluations
}

const sphere = (x) => sumBy(range(10), (i) => (x[i] - 1) ** 2)

test('the step size adapts, from far too small as from about right', () => {
  expect(effort(sphere)).toBeLessThan(2000)
  expect(effort(sphere, 1e-6)).toBeLessThan(3000)
})

test('the covariance learns a rotated ellipsoid of condition 1e6', () => {
  const reflected = (x) => range(10).map((i) => x[i] - 1 - sumBy(range(10), (j) => x[j] - 1) / 5)
  expect(effort((x) => sumBy([...reflected(x).entries()], ([i, y]) => 1e6 ** (i / 9) * y * y))).toBeLessThan(
    8000,
  )
})

test("it follows Rosenbrock's valley to the end", () => {
  expect(
    effort((x) => sumBy(range(9), (i) => 100 * (x[i + 1] - x[i] ** 2) ** 2 + (1 - x[i]) ** 2)),
  ).toBeLessThan(9000)
})
