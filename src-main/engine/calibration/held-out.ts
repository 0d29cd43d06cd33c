/** Keeps every fourth stretch of a record from the fit, and scores forecasts on those. */
import type { HeldOut } from '#shared/calibration'
import { labelOf } from '#shared/tag'
import type { Blocks } from './blocks'
import { RecordFilter } from './filter'
import { doubtOutliers, followPath, fullTrust, type Fitter } from './fitter'
import { createLineariser, type Course } from './linearise'
import { valuesOf } from '../plants/parameters'
import { average, present, quantile, rounded } from './statistics'
import type { Physics } from './subject'

export const FORECAST_HOURS = 2
/** A short record is cut into at least this many stretches, of less than a day. */
const LEAST_STRETCHES = 12
/** The worst of each forecast's misses are cut to this quantile, so that a few spikes do not decide the score. */
const SPIKES = 0.99

/** 1 for each block that is held out. */
export function chooseHeldOut({ usable, seconds }: Blocks): Uint8Array {
  const used = usable.reduce((sum, each) => sum + each, 0)
  const stretch = Math.min(86_400 / seconds, used / LEAST_STRETCHES)
  let passed = 0
  return usable.map((each) => Number(each && Math.floor(passed++ / stretch) % 4 === 2))
}

export function without(blocks: Blocks, heldOut: Uint8Array): Blocks {
  const readings = blocks.readings.map((reading) => ({
    ...reading,
    levels: reading.levels.map((level, t) => (heldOut[t] ? NaN : level)),
  }))
  return { ...blocks, readings }
}

/** The same record, as if every set-point had stayed at its mean. */
export function withoutMoves(blocks: Blocks): Blocks {
  const handles = blocks.handles.map((handle) => ({
    ...handle,
    values: handle.values.slice().fill(average(handle.values)),
  }))
  return { ...blocks, handles }
}

function sizeOf(misses: Float64Array): number {
  const sizes = present(misses).map(Math.abs)
  const most = quantile(sizes, SPIKES)
  return rounded(Math.sqrt(average(sizes.map((size) => Math.min(size, most) ** 2))) || 0, 3)
}

/** `fitter` has seen none of the held-out readings, and `blocks` has them all. */
export function scoreHeldOut(fitter: Fitter, blocks: Blocks, heldOut: Uint8Array): HeldOut[] {
  const { noise } = fitter
  const { subject } = fitter.course
  const ahead = Math.ceil((3600 * FORECAST_HOURS) / blocks.seconds)
  function forecast(physics: Physics, on: Blocks): Float64Array[] {
    let course: Course = { ...fitter.course, blocks: on }
    let trust = fullTrust(on)
    const filter = (): RecordFilter =>
      new RecordFilter(course, createLineariser(course)(physics), noise, trust)
    course = followPath(course, physics, noise, trust)
    if (physics === fitted && on === blocks) trust = doubtOutliers(filter().run(), trust)
    return filter().forecast(ahead)
  }
  const fitted = fitter.physics
  const forecasts = {
    error: forecast(fitted, blocks),
    unfitted: forecast(
      { parameters: valuesOf(subject.plant.parameters), bends: subject.plant.site.bends },
      blocks,
    ),
    withoutMoves: forecast(fitted, withoutMoves(blocks)),
  }

  return blocks.readings.flatMap(({ tag, levels }, j) => {
    if (!subject.fitting.outputs.includes(tag.id)) return []
    let known = NaN
    const last = levels.map(
      (_, t) => (known = t < ahead || Number.isNaN(levels[t - ahead]) ? known : levels[t - ahead]),
    )
    const scored = levels.map((level, t) =>
      heldOut[t] && !Number.isNaN(forecasts.error[j][t] + last[t]) ? level : NaN,
    )
    const errorOf = (foretold: Float64Array): number => sizeOf(scored.map((level, t) => level - foretold[t]))
    const mean = average(levels.filter((_, t) => !heldOut[t]))
    return {
      tag: tag.id,
      label: labelOf(tag),
      error: errorOf(forecasts.error[j]),
      naive: Math.min(errorOf(last), errorOf(levels.slice().fill(mean))),
      unfitted: errorOf(forecasts.unfitted[j]),
      withoutMoves: errorOf(forecasts.withoutMoves[j]),
      count: present(scored).length,
    }
  })
}
