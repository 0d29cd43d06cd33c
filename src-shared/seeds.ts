import { UserError } from './errors'
import { LIMITS } from './limits'

/** Reads `1-20`, `3,5,8` or a mixture. */
export function parseSeeds(text: string): number[] {
  const ranges = text.split(',').map((part) => {
    const match = /^\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?$/.exec(part)
    const [first, last] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])]
    if (!(first <= last))
      throw new UserError(`"${text}" is not a list of seeds. Write it like 1-20 or 3,5,8.`)
    return { first, length: last - first + 1 }
  })
  if (ranges.reduce((count, { length }) => count + length, 0) > LIMITS.seedsPerComparison) {
    throw new UserError(`A comparison takes at most ${LIMITS.seedsPerComparison} seeds.`)
  }
  return ranges.flatMap(({ first, length }) => Array.from({ length }, (_, i) => first + i))
}
