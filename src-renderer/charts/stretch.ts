/** Stretches of time, in seconds. */
import { clamp } from 'es-toolkit'

export type Stretch = readonly [from: number, to: number]

export function spanOf([from, to]: Stretch): number {
  return to - from
}

/** The time at a share of the way along. */
export function timeAlong(stretch: Stretch, share: number): number {
  return stretch[0] + share * spanOf(stretch)
}

export function shareAlong(stretch: Stretch, seconds: number): number {
  return (seconds - stretch[0]) / spanOf(stretch)
}

/** `factor` times as long. The time at the share `about` keeps its place. */
export function zoomed(stretch: Stretch, factor: number, about = 0.5): Stretch {
  return [timeAlong(stretch, about * (1 - factor)), timeAlong(stretch, about + (1 - about) * factor)]
}

/** Later by a share of its own length. */
export function panned(stretch: Stretch, share: number): Stretch {
  return [timeAlong(stretch, share), timeAlong(stretch, 1 + share)]
}

/** The nearest stretch that lies within `bounds` and, as far as they allow, is no shorter than `shortest`. */
export function fitted(wanted: Stretch, bounds: Stretch, shortest: number): Stretch {
  const span = Math.max(spanOf(wanted), shortest)
  if (span >= spanOf(bounds)) return bounds
  const from = clamp(timeAlong(wanted, 0.5) - span / 2, bounds[0], bounds[1] - span)
  return [from, from + span]
}

/** The points within a stretch, and one on each side so that the line meets the edges. */
export function partWithin<Points extends { x: ArrayLike<number>; y: ArrayLike<number> }>(
  line: Points,
  [from, to]: Stretch,
): Points {
  let [first, last] = [0, line.x.length - 1]
  while (line.x[first + 1] < from) first++
  while (last > first && line.x[last - 1] > to) last--
  const cut = (column: ArrayLike<number>): number[] => Array.from(column).slice(first, last + 1)
  return { ...line, x: cut(line.x), y: cut(line.y) }
}
