/**
 * Finds the most probable unknowns. It judges a plant by the filter's innovations, and not by its plain misses:
 * operators react to ore that nobody logs, so their moves go with the misses, but cannot go with what is news.
 */
import { sumBy } from 'es-toolkit'
import { inverse, Matrix, solve } from 'ml-matrix'
import { clamp } from '../numerics/clamp'
import type { Blocks } from './blocks'
import { RecordFilter, type Innovations, type Noise } from './filter'
import { costOf, Scoring } from './likelihood'
import { createLineariser, type Course, type Linear } from './linearise'
import type { Physics } from './subject'
import { unknownsOf, type Unknowns } from './unknowns'

const NUDGE = 1e-4
/** Standard deviations beyond which a reading is doubted, the more the further out. */
const OUTLIER = 4
/** The most that one step moves an unknown, in its prior's standard deviations. */
const LONGEST_STEP = 1.5
/** The most that the path moves at once, since it is found on a linearised model. */
const LONGEST_PATH_STEP = 0.7
const BEND_SIGMAS = [0.01, 1] as const
const SMALL_BEND = 0.03

/**
 * Moves the first columns of a course's path to the smoother's estimate. A fit moves only the plant's states: a path of
 * the hidden disturbances would carry the readings' noise into the slopes, and the fit would chase that.
 */
export function followPath(
  course: Course,
  physics: Physics,
  noise: Noise,
  trust: Float64Array,
  columns = course.states.length,
): Course {
  if (columns === 0) return course
  const smoothed = new RecordFilter(course, createLineariser(course)(physics), noise, trust).smooth()
  const path = course.path.map((column, k) => {
    const reach = 4 * (noise.hidden[k - course.states.length]?.sigma ?? Infinity)
    const step = (t: number): number =>
      clamp(smoothed[k][t] - column[t] || 0, -LONGEST_PATH_STEP, LONGEST_PATH_STEP)
    return k < columns ? column.map((level, t) => clamp(level + step(t), -reach, reach)) : column
  })
  return { ...course, path }
}

/** Lowers the trust in each reading that is far from what was foretold, and restores it in the rest. */
export function doubtOutliers({ misses, variances }: Innovations, trust: Float64Array): Float64Array {
  return trust.map((before, i) =>
    variances[i] === 0 ? before : clamp((before * OUTLIER ** 2 * variances[i]) / misses[i] ** 2, 1e-6, 1),
  )
}

export function fullTrust({ count, readings }: Blocks): Float64Array {
  return new Float64Array(count * readings.length).fill(1)
}

export class Fitter {
  readonly unknowns: Unknowns
  point: Float64Array
  /** Of all the unknowns, as of the last step that moved them all. */
  covariance = new Matrix(0, 0)
  private trust: Float64Array
  private damping = 1

  /** `checkpoint` is called often, and throws to stop the fit. */
  constructor(
    public course: Course,
    private readonly checkpoint: () => void,
  ) {
    this.unknowns = unknownsOf(course)
    this.point = Float64Array.from(this.unknowns.list, ({ centre }) => centre)
    this.trust = fullTrust(course.blocks)
  }

  get physics(): Physics {
    return this.unknowns.physicsAt(this.point)
  }

  get noise(): Noise {
    return this.unknowns.noiseAt(this.point)
  }

  /** Goes on with other readings of the same blocks of time. */
  use(blocks: Blocks): void {
    this.course = { ...this.course, blocks }
    this.trust = fullTrust(blocks)
  }

  /** Each reading's cost on other blocks, with a bound on what an outlier adds. NaN where there is no reading. */
  costsOn(blocks: Blocks): Float64Array {
    this.checkpoint()
    const course = { ...this.course, blocks }
    const linear = createLineariser(course)(this.physics)
    const { misses, variances } = new RecordFilter(course, linear, this.noise, fullTrust(blocks)).run()
    return variances.map((variance, i) =>
      variance === 0 ? NaN : (Math.min(misses[i] ** 2 / variance, OUTLIER ** 2) + Math.log(variance)) / 2,
    )
  }

  /** One Levenberg–Marquardt step, on all the unknowns or on the noise alone. Returns by how much the cost fell. */
  improve(what: 'all' | 'noise'): number {
    const { unknowns, point } = this
    const { list } = unknowns
    const course = (this.course = followPath(this.course, this.physics, this.noise, this.trust))
    const linearise = createLineariser(course)
    const linear = linearise(this.physics)
    const innovationsAt = (at: Float64Array, same?: Linear): Innovations => {
      this.checkpoint()
      return new RecordFilter(
        course,
        same ?? linearise(unknowns.physicsAt(at)),
        unknowns.noiseAt(at),
        this.trust,
      ).run()
    }
    if (what === 'all') this.trust = doubtOutliers(innovationsAt(point, linear), this.trust)

    const base = innovationsAt(point, linear)
    const moving = list.flatMap(({ kind }, i) => (what === 'all' || kind === 'noise' ? i : []))
    const scoring = new Scoring(base)
    for (const i of moving)
      scoring.add(
        innovationsAt(point.with(i, point[i] + NUDGE), list[i].kind === 'noise' ? linear : undefined),
        NUDGE,
      )
    const { slope, curvature, information } = scoring.finish()
    const priors = (): Matrix => Matrix.diag(moving.map((i) => list[i].sigma ** -2))
    if (what === 'all') {
      this.covariance = inverse(priors().add(information))
      this.weighBends(inverse(priors().add(curvature)), curvature, slope)
    }

    const total = (at: Float64Array, innovations: Innovations): number =>
      costOf(innovations) + sumBy(list, ({ centre, sigma }, i) => ((at[i] - centre) / sigma) ** 2 / 2)
    const before = total(point, base)
    const downhill = moving.map((i, k) => -slope[k] - (point[i] - list[i].centre) / list[i].sigma ** 2)
    const free = moving.flatMap((i, k) => (point[i] === list[i].bounds[Number(downhill[k] > 0)] ? [] : k))
    for (let tries = 0; tries < 6 && free.length > 0; tries++, this.damping *= 5) {
      const step = solve(
        priors()
          .mul(1 + this.damping)
          .add(curvature)
          .selection(free, free),
        Matrix.columnVector(free.map((k) => downhill[k])),
      ).to1DArray()
      const longest = Math.max(...free.map((k, n) => Math.abs(step[n]) / list[moving[k]].sigma))
      const tried = point.slice()
      free.forEach((k, n) => {
        const i = moving[k]
        tried[i] = clamp(point[i] + step[n] * Math.min(LONGEST_STEP / longest, 1), ...list[i].bounds)
      })
      const after = total(tried, innovationsAt(tried, what === 'noise' ? linear : undefined))
      if (!(after < before)) continue
      this.point = tried
      this.damping = Math.max(this.damping / 4, 0.1)
      return before - after
    }
    this.damping = 1
    return 0
  }

  /** Lets the data say how far to bend: MacKay's update of each family's prior, at where a full step would lead. */
  private weighBends(covariance: Matrix, curvature: Matrix, slope: readonly number[]): void {
    const { list } = this.unknowns
    const offsets = Matrix.columnVector(list.map(({ centre }, i) => this.point[i] - centre))
    const evidence = curvature.mmul(offsets).sub(Matrix.columnVector([...slope]))
    const expected = covariance.mmul(evidence).to1DArray()
    const members = list.flatMap((unknown, i) => (unknown.family ? { unknown, i } : []))
    for (const family of Map.groupBy(members, ({ unknown }) => unknown.family).values()) {
      const known = sumBy(family, ({ unknown, i }) => 1 - covariance.get(i, i) / unknown.sigma ** 2)
      // As if one more small bend had been seen, so that a short record cannot rule them out.
      const sigma = Math.sqrt((sumBy(family, ({ i }) => expected[i] ** 2) + SMALL_BEND ** 2) / (known + 1))
      for (const { unknown } of family) unknown.sigma = clamp(sigma, ...BEND_SIGMAS)
    }
  }
}
