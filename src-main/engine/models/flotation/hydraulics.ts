/** Sizes a row's tail valves, steps and level loops for its nominal feed. */
import { UserError } from '#shared/errors'
import { formatDuration } from '#shared/format'
import { clamp } from '../../numerics/clamp'
import { pulpArea, pulpFlow } from './equations'
import type { Parameters } from './parameters'

export interface Hydraulics {
  /** m, from one cell's floor down to the next. */
  step: number
  /** m³/min per √m of head, through an open tail valve. */
  valve: number
  /** m³/min per metre of pulp above the lip. */
  weir: number
  /** % of the tail valve for each cm of level. */
  levelGain: number
}

/** The usual bank's, whose level would rise by `rise` m/min if its tail valve shut. */
const USUAL = { rise: 0.66617, step: 0.6, weirPerArea: 400 / 53.2, levelGain: 1.2 }
/** A level loop that is more than this many times as fast as the usual bank's would outrun its own period. */
const MOST_HASTE = 4
/** Minutes of pulp that a cell must hold. */
const LEAST_RESIDENCE = 0.5

function rowFlow(p: Parameters, tonnesPerHour: number): number {
  return pulpFlow(p, tonnesPerHour / 60 / p.rows)
}

/** The valves pass the nominal feed when half open. */
export function sizeHydraulics(p: Parameters, tonnesPerHour: number): Hydraulics {
  const flow = rowFlow(p, tonnesPerHour)
  const haste = flow / pulpArea(p) / USUAL.rise
  const step = USUAL.step * Math.max(haste / MOST_HASTE, 1)
  return {
    step,
    valve: Number((flow / (0.5 * Math.sqrt(step))).toPrecision(4)),
    weir: USUAL.weirPerArea * p['cell.area'],
    levelGain: Number(((USUAL.levelGain * clamp(haste, 1, MOST_HASTE)) / haste).toPrecision(2)),
  }
}

export function checkResidence(p: Parameters, tonnesPerHour: number, level: number): void {
  const minutes = (pulpArea(p) * level) / rowFlow(p, tonnesPerHour)
  if (minutes >= LEAST_RESIDENCE) return
  throw new UserError(
    `tags.feed.rate.nominal: At ${tonnesPerHour} t/h the pulp would stay only ${formatDuration(60 * minutes)} in each cell, ` +
      `and it needs ${formatDuration(60 * LEAST_RESIDENCE)}. Give the plant more rows or larger cells.`,
  )
}
