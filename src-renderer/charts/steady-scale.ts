type Range = readonly [number, number]

/** A scale that holds still: it starts around `usual`, widens in round steps to fit the data, and never narrows. */
export function steadyScale(usual?: Range): (columns: readonly ArrayLike<number>[]) => Range | undefined {
  let [low, high] = usual ?? [Infinity, -Infinity]
  let scale: Range | undefined
  return (columns) => {
    for (const column of columns) {
      for (let i = 0; i < column.length; i++) {
        if (column[i] < low) low = column[i]
        if (column[i] > high) high = column[i]
      }
    }
    if (low > high || (scale && low >= scale[0] && high <= scale[1])) return scale
    const span = high - low || Math.abs(high) / 10 || 1
    const power = 10 ** Math.floor(Math.log10(span / 3))
    const step = power * ([1, 2, 5].find((each) => each * power >= span / 3.5) ?? 10)
    const bottom = step * Math.floor((low - span / 50) / step)
    return (scale = [low >= 0 ? Math.max(bottom, 0) : bottom, step * Math.ceil((high + span / 50) / step)])
  }
}
