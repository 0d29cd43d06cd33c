/** What the study measures of each run, and how it sums the runs up. */
import { combinations, mean, median, range } from 'es-toolkit'
import type { Genome } from '../../engine/learning/search/optimiser'
import { anova, holm, type Anova } from '../../engine/numerics/anova'

export const UNSEEN_STARTS = 500
export const CURVE_STARTS = 30
const CHECKPOINTS = 13

/** Evenly spaced on a logarithmic axis, from a hundredth of the budget to all of it. */
export function checkpointsOf(budget: number): number[] {
  return range(CHECKPOINTS).map((i) => Math.ceil(budget * 100 ** (i / (CHECKPOINTS - 1) - 1)))
}

/** Each run is made again on this budget, to show which method learns soonest. */
export function shortBudget(budget: number): number {
  return Math.ceil(budget / 10)
}

export interface StudyRun {
  genome: Genome
  score: number
  shortScore: number
  /** The leader's score at each checkpoint. */
  curve: number[]
  /** The distinct neurons of the last elite networks, for a method that has sub-populations. */
  eliteNeurons: { subpopulation: number; weights: number[] }[]
}

export interface MethodRuns {
  name: string
  label: string
  runs: StudyRun[]
}

export function medianCurve(
  { label, runs }: MethodRuns,
  budget: number,
): { label: string; x: number[]; y: number[] } {
  const x = checkpointsOf(budget)
  return { label, x, y: x.map((_, i) => median(runs.map(({ curve }) => curve[i]))) }
}

export interface MethodScores {
  name: string
  label: string
  scores: number[]
  median: number
  mean: number
  worst: number
  shortScores: number[]
}

export interface Figures {
  methods: MethodScores[]
  /** Names, by falling median. */
  ranking: string[]
  anova: Anova & {
    pairs: { better: string; worse: string; difference: number; p: number; adjustedP: number }[]
  }
}

export function figuresOf(results: readonly MethodRuns[]): Figures {
  const methods = results.map(({ name, label, runs }) => {
    const scores = runs.map(({ score }) => score)
    const summary = { median: median(scores), mean: mean(scores), worst: Math.min(...scores) }
    return { name, label, scores, ...summary, shortScores: runs.map(({ shortScore }) => shortScore) }
  })
  const byMean = methods.toSorted((a, b) => b.mean - a.mean)
  const pairs = combinations(byMean, 2).map(([a, b]) => {
    return { better: a.name, worse: b.name, difference: a.mean - b.mean, p: anova([a.scores, b.scores]).p }
  })
  const adjusted = holm(pairs.map(({ p }) => p))
  return {
    methods,
    ranking: methods.toSorted((a, b) => b.median - a.median).map(({ name }) => name),
    anova: {
      ...anova(methods.map(({ scores }) => scores)),
      pairs: pairs.map((pair, i) => ({ ...pair, adjustedP: adjusted[i] })),
    },
  }
}
