/**
 * What the filter believes: each sensor's bias, then the disturbances at each of a few recent moments.
 * Keeping the past lets a late or averaged reading be set against the feed and set-points that it came from.
 */
import { clamp } from '../../numerics/clamp'
import type { Drift } from './design'
import type { Gaussian, Jump } from './kalman'

export interface Moment {
  seconds: number
  /** In force since the moment before. */
  setpoints: number[]
}

export interface Belief extends Gaussian {
  /** Oldest first. */
  moments: Moment[]
}

/** How each state moves when nothing is measured. */
export interface Drifts {
  biases: readonly Drift[]
  disturbances: readonly Drift[]
}

export function decayOver({ hours }: Drift, seconds: number): number {
  return seconds > 0 ? Math.exp(-seconds / (3600 * hours)) : 1
}

/** Where a disturbance at a moment lies in the state. */
export function placeOf({ biases, disturbances }: Drifts, moment: number, disturbance: number): number {
  return biases.length + moment * disturbances.length + disturbance
}

export function firstBelief({ biases, disturbances }: Drifts, moment: Moment): Belief {
  const all = [...biases, ...disturbances]
  return {
    moments: [moment],
    mean: all.map(() => 0),
    covariance: all.map(({ sigma }, i) => all.map((_, j) => (i === j ? sigma ** 2 : 0))),
  }
}

/** The time update: adds the moments `ahead`, and drops those that nothing after `keepFrom` depends on. */
export function predict(drifts: Drifts, belief: Belief, ahead: readonly Moment[], keepFrom: number): Belief {
  const last = belief.moments.length - 1
  const since = ({ seconds }: Moment): number => seconds - belief.moments[last].seconds
  const elapsed = since(ahead.at(-1) ?? belief.moments[last])
  const all = [...belief.moments, ...ahead]
  const first = Math.max(
    all.findLastIndex(({ seconds }) => seconds <= keepFrom),
    0,
  )
  const moments = all.slice(first)
  // Each new state is an old one, decayed, plus noise that it shares with the later moments of the same drift.
  const states = [
    ...drifts.biases.map((drift, from) => ({ from, drift, decay: decayOver(drift, elapsed) })),
    ...moments.flatMap((moment, m) =>
      drifts.disturbances.map((drift, d) => ({
        from: placeOf(drifts, Math.min(first + m, last), d),
        drift,
        decay: decayOver(drift, since(moment)),
      })),
    ),
  ]
  const covariance = states.map((a, i) =>
    states.map((b, j) => {
      const carried = a.decay * b.decay * belief.covariance[a.from][b.from]
      if (a.from !== b.from) return carried
      const [earlier, later] = [Math.max(a.decay, b.decay), Math.min(a.decay, b.decay)]
      const link = i === j ? 1 : later / earlier || 0
      return carried + a.drift.sigma ** 2 * (1 - earlier ** 2) * link
    }),
  )
  return { moments, mean: states.map(({ from, decay }) => decay * belief.mean[from]), covariance }
}

/** Usual sizes: on a reading's log scale, and in standard deviations of a disturbance's wander. */
const BIAS_JUMP = 0.5
const FEED_JUMP = 2

/**
 * Each sensor's bias and each disturbance may step at any of the last `recent` moments.
 * `means` gives each sensor's period mean as a position among the readings, or −1.
 */
export function jumpsOf(
  drifts: Drifts,
  { mean, moments }: Belief,
  recent: number,
  means: readonly number[],
): Jump[] {
  const along = (places: number[], size: number): number[] =>
    mean.map((_, i) => (places.includes(i) ? size : 0))
  const onsets = moments.map((_, m) => m).slice(-recent)
  return [
    ...means.flatMap((reading, sensor) =>
      (reading < 0 ? [0] : onsets).map((_, i) => ({
        step: along([sensor], BIAS_JUMP),
        ...(i > 0 && { partly: { reading, share: 1 - i / onsets.length } }),
      })),
    ),
    ...drifts.disturbances.flatMap(({ sigma }, d) =>
      onsets.map((_, i) => ({
        step: along(
          onsets.slice(i).map((m) => placeOf(drifts, m, d)),
          FEED_JUMP * sigma,
        ),
      })),
    ),
  ]
}

const SAMPLES = 12

/** How much each moment's disturbances, and each moment's set-points, count in a mean over a stretch of time. */
export function weightsOver(
  moments: readonly Moment[],
  from: number,
  to: number,
): Record<'ofFeed' | 'ofSetpoints', number[]> {
  const [ofFeed, ofSetpoints] = [moments.map(() => 0), moments.map(() => 0)]
  for (let i = 0; i < SAMPLES; i++) {
    const time = from + ((i + 0.5) / SAMPLES) * (to - from)
    const next = Math.min(moments.findLastIndex(({ seconds }) => seconds < time) + 1, moments.length - 1)
    const before = Math.max(next - 1, 0)
    const share = clamp(
      (moments[next].seconds - time) / (moments[next].seconds - moments[before].seconds) || 0,
      0,
      1,
    )
    ofFeed[before] += share / SAMPLES
    ofFeed[next] += (1 - share) / SAMPLES
    ofSetpoints[next] += 1 / SAMPLES
  }
  return { ofFeed, ofSetpoints }
}
