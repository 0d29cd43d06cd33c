import { range } from 'es-toolkit'
import { Matrix } from 'ml-matrix'
import { expect, test } from 'vitest'
import { exponential, zeroOrderHold } from '#main/engine/numerics/exponential'
import { batchLeastSquares, recursiveLeastSquares } from '#main/engine/numerics/least-squares'
import { solveLyapunov } from '#main/engine/numerics/lyapunov'
import { Random } from '#main/engine/numerics/random'

function randomMatrix(rows, columns, seed) {
  const random = Random.stream(seed, `matrix ${rows} ${columns}`)
  return new Matrix(range(rows).map(() => range(columns).map(() => random.normal())))
}

const distance = (a, b) => Matrix.sub(a, b).norm()

test('the exponential of a rotation generator is the rotation', () => {
  const [cos, sin] = [Math.cos(20), Math.sin(20)]
  expect(
    distance(
      exponential(
        new Matrix([
          [0, -20],
          [20, 0],
        ]),
      ),
      new Matrix([
        [cos, -sin],
        [sin, cos],
      ]),
    ),
  ).toBeLessThan(1e-12)
  expect(distance(exponential(Matrix.zeros(3, 3)), Matrix.eye(3))).toBe(0)
})

test('the exponential of −A undoes that of A', () => {
  for (const seed of range(20)) {
    const a = randomMatrix(5, 5, seed)
    expect(distance(exponential(a).mmul(exponential(Matrix.mul(a, -1))), Matrix.eye(5))).toBeLessThan(1e-11)
  }
})

test.each([0.5, 316])('a held input moves a lag of rate %d as the textbook says', (rate) => {
  const [decay, gain] = zeroOrderHold(new Matrix([[-rate, 3]]), 1).getRow(0)
  expect(decay).toBeCloseTo(Math.exp(-rate), 13)
  expect(gain).toBeCloseTo((3 * (1 - Math.exp(-rate))) / rate, 13)
})

test('a Lyapunov solution satisfies its equation, and an unstable system has none', () => {
  for (const seed of range(20)) {
    const a = randomMatrix(4, 4, seed)
    a.div(1.01 * a.norm())
    const h = solveLyapunov(a, Matrix.eye(4))
    expect(distance(h, a.transpose().mmul(h).mmul(a).add(Matrix.eye(4)))).toBeLessThan(1e-12)
  }
  expect(solveLyapunov(Matrix.diag([0.5, 1.01]), Matrix.eye(2))).toBeNull()
  expect(solveLyapunov(Matrix.eye(2), Matrix.eye(2))).toBeNull()
})

test.each([batchLeastSquares, recursiveLeastSquares])(
  '%o leaves a residual orthogonal to the regressors',
  (fit) => {
    for (const seed of range(10)) {
      const [a, b] = [randomMatrix(40, 6, seed), randomMatrix(40, 2, seed)]
      expect(
        a
          .transpose()
          .mmul(a.mmul(fit(a, b)).sub(b))
          .norm(),
      ).toBeLessThan(1e-12)
    }
    expect(fit(randomMatrix(3, 6, 1), randomMatrix(3, 1, 1))).toBeNull()
  },
)
