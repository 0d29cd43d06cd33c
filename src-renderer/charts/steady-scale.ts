import type { Axis } from './chart'

type Scale = Pick<Axis, 'range' | 'step'>

/** A scale that holds still: it starts around `usual`, widens in round steps to fit the data, and never narrows. */
export function steadyScale(
  usual?: readonly [number, number],
): (columns: readonly ArrayLike<number>[]) => Scale {
  let [low, high] = usual ?? [Infinity, -Infinity]
  let scale: Scale = {}
  return (columns) => {
    for (const column of columns) {
      for (let i = 0; i < column.length; i++) {
        if (column[i] < low) low = column[i]
        if (column[i] > high) high = column[i]
      }
    }
    if (low > high || (scale.range && low >= scale.range[0] && high <= scale.range[1])) return scale
    const span = high - low || Math.abs(high) / 10 || 1
    const power = 10 ** Math.floor(Math.log10(span / 3))
    const step = power * ([1, 2, 2.5, 5].find((each) => each * power >= span / 3) ?? 10)
    const [bottom, top] = [Math.floor(low / step), Math.ceil(high / step)]
    return (scale = { range: [step * bottom, step * Math.max(top, bottom + 1)], step })
  }
}
