/** Says in words how scored runs of a lesson differ. */
import { maxBy, sortBy } from 'es-toolkit'
import { counted } from '#shared/format'
import type { Assessment } from '#shared/score'

export interface ScoredRun {
  label: string
  assessment: Assessment
}

function describeScore({ label, assessment: { score, passed, criticalErrors } }: ScoredRun): string {
  return [`${label} scored ${score}, and ${passed ? 'passed' : 'did not pass'}.`, ...criticalErrors].join(' ')
}

/** The line on which a run lost most, beyond what the best one lost on the same line. */
function describeGap(best: ScoredRun, { label, assessment }: ScoredRun): string[] {
  const gaps = assessment.lines.map((line, i) => {
    const same = best.assessment.lines.at(i)
    return { ...line, gap: line.lost - (same?.part === line.part ? same.lost : 0) }
  })
  const widest = maxBy(gaps, ({ gap }) => gap)
  if (!widest || widest.gap <= 0) return []
  const { title, gap, explanation } = widest
  return [
    `Against ${best.label}, ${label} lost most on "${title.replace(/\.$/, '')}": ${counted(gap, 'point')}. ${explanation}`,
  ]
}

export function traineeFindings(runs: readonly ScoredRun[]): string[] {
  const ranked = sortBy(runs, [({ assessment }) => -assessment.score])
  return [...ranked.map(describeScore), ...ranked.slice(1).flatMap((each) => describeGap(ranked[0], each))]
}
