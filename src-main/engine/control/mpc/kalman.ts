/** The measurement update of an iterated extended Kalman filter, which allows for sudden jumps. */
import { maxBy } from 'es-toolkit'
import { CholeskyDecomposition, Matrix } from 'ml-matrix'

export interface Gaussian {
  mean: number[]
  covariance: number[][]
}

/** One reading, set against the model at some state. */
export interface Residual {
  /** Measured less predicted. */
  miss: number
  /** Of the prediction, by each state. */
  slopes: number[]
  variance: number
}

/** A way in which the state may jump, at its usual size: a step in the feed, or a sensor that goes wrong. */
export interface Jump {
  step: number[]
  /** A reading that shows only a share of it, being a mean over a time that began before it. */
  partly?: { reading: number; share: number }
}

export interface Update {
  posterior: Gaussian
  /** K: how far each state moves for each reading. */
  gain: Matrix
  /** The evidence for the likeliest jump or wild reading, before any was allowed for. */
  surprise: number
}

/** Twice the log of how much likelier a jump must make the readings, before it is believed. */
export const EVIDENCE = 12
const MOST_JUMPS = 4
/** Passes of the update: the model bends little over a usual period, and much over a jump. */
const PASSES = { usual: 2, afterJump: 4 }

/**
 * `compare` gives the same readings in the same order, at any state. While one jump or one wild reading explains
 * them far better than noise does, the update is made again with room for it: a likelihood-ratio test.
 */
export function update(
  prior: Gaussian,
  compare: (state: number[]) => Residual[],
  jumps: readonly Jump[],
): Update {
  const P = new Matrix(prior.covariance)
  const wild = new Set<number>()
  let state = prior.mean
  let surprise: number | undefined
  for (let found = 0; ; found++) {
    let pass = correct(prior.mean, P, state, compare(state), wild)
    for (let i = 1; i < (found > 0 ? PASSES.afterJump : PASSES.usual); i++)
      pass = correct(prior.mean, P, pass.state, compare(pass.state), wild)
    const { H, PHt, precision, weighted } = pass
    state = pass.state

    const evidenceOf = (pull: number, information: number): number =>
      pull ** 2 / (1 + information) - Math.log(1 + information)
    const effects = new Matrix(jumps.map(({ step }) => step)).mmul(H.transpose())
    jumps.forEach(
      ({ partly }, i) =>
        partly && effects.set(i, partly.reading, partly.share * effects.get(i, partly.reading)),
    )
    const informations = effects.mmul(precision).mul(effects).sum('row')
    const pulls = effects.mmul(weighted).getColumn(0)
    const best = maxBy(
      [
        ...jumps.map(({ step, partly }, i) => ({
          evidence: evidenceOf(pulls[i], informations[i]),
          allow: () => {
            P.add(Matrix.columnVector(step).mmul(Matrix.rowVector(step)))
            if (partly) wild.add(partly.reading)
          },
        })),
        ...weighted.getColumn(0).map((pull, i) => ({
          evidence: evidenceOf(pull, precision.get(i, i)),
          allow: () => void wild.add(i),
        })),
      ],
      ({ evidence }) => evidence,
    )
    surprise ??= best?.evidence ?? 0
    if (best && best.evidence > EVIDENCE && found < MOST_JUMPS) {
      best.allow()
      continue
    }
    const gain = PHt.mmul(precision)
    const covariance = symmetric(P.sub(gain.mmul(PHt.transpose()))).to2DArray()
    return { posterior: { mean: state, covariance }, gain, surprise }
  }
}

/** So large that the reading counts for nothing. */
const WILD_VARIANCE = 1e4

/** One Gauss–Newton pass, with the model made linear at `state`. */
function correct(
  mean: number[],
  P: Matrix,
  state: number[],
  residuals: Residual[],
  wild: ReadonlySet<number>,
): Record<'H' | 'PHt' | 'precision' | 'weighted', Matrix> & { state: number[] } {
  const H = new Matrix(residuals.map(({ slopes }) => slopes))
  const R = Matrix.diag(residuals.map(({ variance }, i) => (wild.has(i) ? WILD_VARIANCE : variance)))
  const innovation = Matrix.columnVector(residuals.map(({ miss }) => miss)).add(
    H.mmul(Matrix.columnVector(state.map((value, i) => value - mean[i]))),
  )
  const PHt = P.mmul(H.transpose())
  const precision = new CholeskyDecomposition(symmetric(H.mmul(PHt).add(R))).solve(Matrix.eye(R.rows))
  const weighted = precision.mmul(innovation)
  const step = PHt.mmul(weighted)
  return { H, PHt, precision, weighted, state: mean.map((value, i) => value + step.get(i, 0)) }
}

function symmetric(matrix: Matrix): Matrix {
  return matrix.add(matrix.transpose()).div(2)
}
