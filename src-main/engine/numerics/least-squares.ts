import { Matrix, QrDecomposition } from 'ml-matrix'

/** The θ that makes `regressors` · θ nearest to `targets`. Null if the regressors are dependent. */
export function batchLeastSquares(regressors: Matrix, targets: Matrix): Matrix | null {
  if (regressors.rows < regressors.columns) return null
  const factors = new QrDecomposition(regressors)
  return factors.isFullRank() ? factors.solve(targets) : null
}

/**
 * The same answer, taking one sample at a time. It updates a square root of the information matrix
 * by Givens rotations, since the textbook covariance update loses half the digits.
 */
export function recursiveLeastSquares(regressors: Matrix, targets: Matrix): Matrix | null {
  const unknowns = regressors.columns
  const width = unknowns + targets.columns
  const root = Array.from({ length: unknowns }, () => new Float64Array(width))
  for (let k = 0; k < regressors.rows; k++) {
    const sample = Float64Array.from([...regressors.getRow(k), ...targets.getRow(k)])
    root.forEach((row, i) => rotateInto(row, sample, i))
  }
  const solution = new Matrix(unknowns, targets.columns)
  for (let column = 0; column < targets.columns; column++) {
    for (let i = unknowns - 1; i >= 0; i--) {
      if (root[i][i] === 0) return null
      let rest = root[i][unknowns + column]
      for (let j = i + 1; j < unknowns; j++) rest -= root[i][j] * solution.get(j, column)
      solution.set(i, column, rest / root[i][i])
    }
  }
  return solution
}

/** Turns the pair of rows until the sample's entry at `pivot` is zero. */
function rotateInto(row: Float64Array, sample: Float64Array, pivot: number): void {
  if (sample[pivot] === 0) return
  const radius = Math.hypot(row[pivot], sample[pivot])
  const [cos, sin] = [row[pivot] / radius, sample[pivot] / radius]
  for (let j = pivot; j < row.length; j++) {
    const kept = row[j]
    row[j] = cos * kept + sin * sample[j]
    sample[j] = cos * sample[j] - sin * kept
  }
}
