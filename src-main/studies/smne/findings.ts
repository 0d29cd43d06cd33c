/** The study's outcome in sentences, set against the paper's. */
import { maxBy, median } from 'es-toolkit'
import { findById } from '#shared/errors'
import { formatNumber } from '#shared/format'
import { EVOLUTION_METHODS } from '../../engine/learning/evolution/methods'
import { shortBudget, type Figures } from './plan'

const SIGNIFICANT = 0.05

/** The paper's Table I. */
export const PAPER_PAIRS = [
  { better: 'smne', worse: 'symbiotic', p: 2.1e-3 },
  { better: 'symbiotic', worse: 'sane', p: 5.1e-4 },
  { better: 'sane', worse: 'hill-climbing', p: 8.9e-6 },
]

export const formatScore = (score: number): string => formatNumber(score, 4)

export function formatP(p: number): string {
  return p < 0.001 ? p.toExponential(1) : formatNumber(p, 3)
}

export function labelOf(name: string): string {
  return findById(EVOLUTION_METHODS, name, 'method').label
}

export function findingsOf({ methods, anova }: Figures, budget: number): string[] {
  const ranked = methods.toSorted((a, b) => b.median - a.median)
  const quickest = maxBy(methods, ({ shortScores }) => median(shortScores)) ?? methods[0]
  const beats = (better: string, worse: string): boolean =>
    anova.pairs.some((pair) => pair.better === better && pair.worse === worse && pair.adjustedP < SIGNIFICANT)
  const claims = PAPER_PAIRS.map(({ better, worse }) => {
    const verdict = beats(better, worse)
      ? 'holds here'
      : beats(worse, better)
        ? 'is reversed here'
        : 'is not significant here'
    return `The paper's lead of ${labelOf(better)} over ${labelOf(worse)} ${verdict}.`
  })
  return [
    `By median score on unseen starts: ${ranked.map(({ label, median }) => `${label} ${formatScore(median)}`).join(', ')}.`,
    anova.p < SIGNIFICANT
      ? `Taken all together, the methods differ significantly (ANOVA, p = ${formatP(anova.p)}).`
      : `Taken all together, the methods do not differ significantly (ANOVA, p = ${formatP(anova.p)}).`,
    ...claims,
    `On a budget of ${formatNumber(shortBudget(budget))} evaluations ${quickest.label} leads, with a median of ${formatScore(median(quickest.shortScores))}.`,
  ]
}
