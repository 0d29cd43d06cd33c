import type { Comparison } from '#shared/comparison'
import { pairsTable, resultsTable } from '#shared/comparison-table'
import { counted, formatDuration } from '#shared/format'
import { formatTable } from './table'

export function formatComparison(comparison: Comparison): string {
  const { scenario, seeds, hours, controllers, findings } = comparison
  return [
    `${scenario.title}: ${counted(seeds.length, 'seed')} of ${formatDuration(3600 * hours)}`,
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
