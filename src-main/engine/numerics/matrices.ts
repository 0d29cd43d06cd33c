/** Block and quadratic-form operations that ml-matrix lacks. */
import { sumBy } from 'es-toolkit'
import { Matrix } from 'ml-matrix'

/** Joins a grid of blocks, given row by row. */
export function blocks(grid: readonly (readonly Matrix[])[]): Matrix {
  const whole = new Matrix(
    sumBy(grid, ([first]) => first.rows),
    sumBy(grid[0], ({ columns }) => columns),
  )
  let top = 0
  for (const row of grid) {
    let left = 0
    for (const block of row) {
      whole.setSubMatrix(block, top, left)
      left += block.columns
    }
    top += row[0].rows
  }
  return whole
}

export function blockDiagonal(parts: readonly Matrix[]): Matrix {
  return blocks(
    parts.map(({ rows }, i) => parts.map((part, j) => (i === j ? part : Matrix.zeros(rows, part.columns)))),
  )
}

/** Rows and columns from the first of each pair up to, but not including, the second. */
export function block(
  matrix: Matrix,
  [top, bottom]: number[],
  [left, right]: number[] = [0, matrix.columns],
): Matrix {
  return matrix.subMatrix(top, bottom - 1, left, right - 1)
}

/** Mᵀ H M: the quadratic form H, seen through the map M. */
export function congruence(form: Matrix, map: Matrix): Matrix {
  const product = map.transpose().mmul(form).mmul(map)
  return product.add(product.transpose()).div(2)
}

/** zᵀ H z for each row z, as a column. */
export function quadraticValues(form: Matrix, rows: Matrix): Matrix {
  return Matrix.columnVector(rows.mmul(form).mul(rows).sum('row'))
}

export function rootMeanSquare(matrix: Matrix): number {
  return matrix.norm() / Math.sqrt(matrix.size)
}
