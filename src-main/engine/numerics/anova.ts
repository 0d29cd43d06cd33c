import { mean, sumBy } from 'es-toolkit'
import jStat from 'jstat'

export interface Anova {
  f: number
  /** Between the groups, and within them. */
  degreesOfFreedom: [number, number]
  p: number
}

/** The upper tail of the F distribution, directly: 1 − cdf would round a tiny chance to zero. */
export function chanceOfF(f: number, d1: number, d2: number): number {
  return jStat.ibeta(d2 / (d2 + d1 * f), d2 / 2, d1 / 2)
}

/** One-way analysis of variance. */
export function anova(groups: readonly (readonly number[])[]): Anova {
  const all = groups.flat()
  const overall = mean(all)
  const between = sumBy(groups, (group) => group.length * (mean(group) - overall) ** 2)
  const within = sumBy(groups, (group) => jStat.variance(group, true) * (group.length - 1))
  const [d1, d2] = [groups.length - 1, all.length - groups.length]
  const f = between === 0 ? 0 : between / d1 / (within / d2)
  return { f, degreesOfFreedom: [d1, d2], p: chanceOfF(f, d1, d2) }
}

/** Holm's correction for making several comparisons at once. */
export function holm(ps: readonly number[]): number[] {
  const rising = ps.toSorted((a, b) => a - b)
  return ps.map((p) =>
    Math.min(Math.max(...rising.map((each, i) => (each <= p ? each * (ps.length - i) : 0))), 1),
  )
}
