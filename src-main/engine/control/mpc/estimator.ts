/** Follows the feed, measured and hidden, by setting the instruments against the model's steady state. */
import { memoize, range, sumBy } from 'es-toolkit'
import { clamp } from '../../numerics/clamp'
import type { Values } from '../../plants/model'
import { nominalValues, slotOf, type Plant } from '../../plants/plant'
import type { Readings } from '../supervisor'
import {
  decayOver,
  firstBelief,
  jumpsOf,
  placeOf,
  predict,
  weightsOver,
  type Belief,
  type Drifts,
} from './belief'
import type { Design } from './design'
import { update, type Residual } from './kalman'
import { LogScale, samplesOf, type Gauge, type Sample } from './samples'
import { settle } from './steady-model'

export interface Estimate {
  belief: Belief
  /** While readings are surprising: the belief from before them, to go back to once they make sense again. */
  calm: Belief | null
  /** Seconds: the shortest time yet between two decisions, or 0 before the second. */
  period: number
  /** Each gauge's last reading. */
  readings: number[]
}

/** A feed sensor is taken to be true until it jumps, and is never quite exact. */
const FEED_SENSOR = { bias: { sigma: 0.002, hours: 48 }, error: 0.003 }
/** A mean over a period takes in the plant's answer to the last move, which a steady state leaves out. */
const MEAN_ERROR_FACTOR = 2
const MOMENTS_A_PERIOD = 3
/** The state holds about this many moments at most, however late an assay is. */
const MOST_MOMENTS = 16
const NUDGE = 1e-4

interface Channel extends Gauge {
  /** In the model. */
  modelSlot: number
  /** Which disturbance it reads; −1 for an output. */
  disturbance: number
}

export class Estimator {
  private readonly drifts: Drifts
  private readonly feed: { slot: number; scale: LogScale; centre: number }[]
  private readonly setpoints: { slot: number; modelSlot: number }[]
  private readonly channels: Channel[]
  private readonly nominal: Values
  /** Seconds before a period's start that a reading can still speak of. */
  private readonly reach: number

  /** `plant` only says where the readings are, and how its sensors are timed. */
  constructor(
    private readonly model: Plant,
    plant: Plant,
    private readonly design: Design,
    reads: readonly string[],
  ) {
    const { disturbances, outputs, bias } = design
    this.nominal = nominalValues(model)
    this.feed = disturbances.map(({ tag, usual }) => {
      const slot = slotOf(model, tag)
      const scale = new LogScale(model.tags[slot])
      return { slot, scale, centre: scale.of(usual) }
    })
    this.setpoints = model.tags.flatMap(({ id, role }, modelSlot) =>
      role === 'setpoint' ? { slot: slotOf(plant, id), modelSlot } : [],
    )
    const feedTags = disturbances.map(({ tag }) => tag)
    this.channels = [...feedTags.filter((id) => reads.includes(id)), ...outputs].map((id) => {
      const [slot, modelSlot] = [slotOf(plant, id), slotOf(model, id)]
      const { sensor = {} } = plant.tags[slot]
      const scale = new LogScale(model.tags[modelSlot])
      return { slot, modelSlot, sensor, scale, disturbance: feedTags.indexOf(id) }
    })
    const biases = this.channels.map(({ disturbance }) => (disturbance < 0 ? bias : FEED_SENSOR.bias))
    this.drifts = { biases, disturbances }
    this.reach =
      120 * design.lagMinutes + Math.max(0, ...this.channels.map(({ sensor }) => sensor.delaySeconds ?? 0))
  }

  /** Takes in a period's readings. It changes nothing that it is given. */
  observe(earlier: Estimate | null, seen: Readings): Estimate {
    const { drifts, channels, reach } = this
    const { seconds } = seen
    const setpoints = this.setpoints.map(({ slot }) => seen.latest[slot])
    const elapsed = seconds - (earlier?.belief.moments.at(-1)?.seconds ?? Infinity)
    const last = elapsed > 0 ? earlier : null
    const period = last ? Math.min(last.period || Infinity, elapsed) : 0
    const count = clamp(Math.floor((MOST_MOMENTS * period) / (reach + period)) || 1, 1, MOMENTS_A_PERIOD)
    // After periods in which it was not asked, one more moment marks the start of the last.
    const ahead = range(elapsed > period ? 0 : 1, count + 1).map((i) => ({
      seconds: seconds - period * (1 - i / count),
      setpoints,
    }))
    const samples = channels.flatMap((gauge, channel) =>
      samplesOf(gauge, seen, { period, before: last?.readings[channel] ?? NaN }).map((sample) => ({
        ...sample,
        channel,
      })),
    )
    const advance = (
      belief: Belief | undefined,
    ): { prior: Belief; posterior: Belief; surprised: boolean } => {
      const prior = belief
        ? predict(drifts, belief, ahead, seconds - period - reach)
        : firstBelief(drifts, { seconds, setpoints })
      if (samples.length === 0) return { prior, posterior: prior, surprised: false }
      const { posterior, surprised } = update(
        prior,
        this.comparer(prior, samples),
        jumpsOf(drifts, prior, count),
      )
      return { prior, posterior: { ...prior, ...posterior }, surprised }
    }

    const rest = { period, readings: channels.map(({ slot }) => seen.trusted[slot]) }
    const usual = advance(last?.calm ?? last?.belief)
    if (!usual.surprised) return { ...rest, belief: usual.posterior, calm: null }
    return { ...rest, belief: (last?.calm ? advance(last.belief) : usual).posterior, calm: usual.prior }
  }

  /** The model's inputs: the set-points in force, and the feed that is expected so many seconds on. */
  expected({ moments, mean }: Belief, secondsOn = 0): Values {
    const now = moments.length - 1
    const feed = this.design.disturbances.map(
      (drift, d) => decayOver(drift, secondsOn) * mean[placeOf(this.drifts, now, d)],
    )
    return this.inputs(feed, moments[now].setpoints)
  }

  /** By how much each instrument is thought to read above the model, as the logarithm of their ratio. */
  biases({ mean }: Belief): { modelSlot: number; bias: number }[] {
    return this.channels.map(({ modelSlot }, i) => ({ modelSlot, bias: mean[i] }))
  }

  private inputs(feed: readonly number[], setpoints: readonly number[]): Values {
    const values = this.nominal.slice()
    this.feed.forEach(({ slot, scale, centre }, d) => {
      values[slot] = clamp(scale.valueAt(centre + feed[d]), ...this.model.tags[slot].range)
    })
    this.setpoints.forEach(({ modelSlot }, i) => (values[modelSlot] = setpoints[i]))
    return values
  }

  /** Each gauge's steady reading, on its scale; NaN where the model has none. */
  private steadyReadings(feed: readonly number[], setpoints: readonly number[]): number[] {
    const values = this.inputs(feed, setpoints)
    const isSettled = settle(this.model, values)
    return this.channels.map(({ modelSlot, scale }) => (isSettled ? scale.of(values[modelSlot]) : NaN))
  }

  private comparer(
    { moments }: Belief,
    samples: readonly (Sample & { channel: number })[],
  ): (state: number[]) => Residual[] {
    const { drifts, channels, design } = this
    const stretches = samples.map(({ channel, from, to }) => {
      // An output answers to the feed and the set-points of a little earlier.
      const lag = channels[channel].disturbance < 0 ? 60 * design.lagMinutes : 0
      return from === to
        ? weightsOver(moments, from - 2 * lag, to)
        : weightsOver(moments, from - lag, to - lag)
    })
    const keys = stretches.map(({ ofFeed }) => ofFeed.join())

    return (state) => {
      const feedFor = (i: number): number[] =>
        this.feed.map((_, d) =>
          sumBy(stretches[i].ofFeed, (weight, m) => weight * state[placeOf(drifts, m, d)]),
        )
      const linearised = memoize(
        (i: number) => {
          const feed = feedFor(i)
          const setpoints = this.setpoints.map((_, s) =>
            sumBy(stretches[i].ofSetpoints, (weight, m) => weight * moments[m].setpoints[s]),
          )
          const nudged = feed.map((value, d) => this.steadyReadings(feed.with(d, value + NUDGE), setpoints))
          return { readings: this.steadyReadings(feed, setpoints), nudged }
        },
        { getCacheKey: (i) => keys[i] },
      )
      const modelled = (i: number): { value: number; slopes: number[]; error: number } => {
        const { channel, from, to } = samples[i]
        const { disturbance } = channels[channel]
        if (disturbance >= 0) {
          const slopes = this.feed.map((_, d) => Number(d === disturbance))
          return {
            value: this.feed[disturbance].centre + feedFor(i)[disturbance],
            slopes,
            error: FEED_SENSOR.error,
          }
        }
        const { readings, nudged } = linearised(i)
        const slopes = nudged.map((each) => (each[channel] - readings[channel]) / NUDGE)
        return {
          value: readings[channel],
          slopes,
          error: design.modelError * (from === to ? 1 : MEAN_ERROR_FACTOR),
        }
      }

      return samples.map(({ channel, value, variance }, i) => {
        const predicted = modelled(i)
        const slopes = state.map(() => 0)
        if (![predicted.value, ...predicted.slopes].every(Number.isFinite))
          return { miss: 0, slopes, variance: 1 }
        slopes[channel] = 1
        stretches[i].ofFeed.forEach((weight, m) =>
          predicted.slopes.forEach((slope, d) => (slopes[placeOf(drifts, m, d)] = weight * slope)),
        )
        return {
          miss: value - predicted.value - state[channel],
          slopes,
          variance: variance + predicted.error ** 2,
        }
      })
    }
  }
}
