import type { Comparison } from '#shared/comparison'
import { describeComparison, pairsTable, resultsTable } from '#shared/comparison-table'
import { formatTable } from './table'

export function formatComparison(comparison: Comparison): string {
  const { scenario, controllers, findings } = comparison
  return [
    `${scenario.title}: ${describeComparison(comparison)}`,
    formatTable(resultsTable(comparison)),
    ...(controllers.length > 2 ? [formatTable(pairsTable(comparison))] : []),
    findings.join('\n'),
  ]
    .join('\n\n')
    .trimEnd()
}

/** Without the trends, which only a screen can use. */
export function comparisonJson({ channels: _channels, controllers, ...rest }: Comparison): unknown {
  return {
    controllers: controllers.map(({ traces: _traces, ...result }) => ({
      ...result,
      knowsTruth: result.role === 'yardstick',
    })),
    ...rest,
  }
}
