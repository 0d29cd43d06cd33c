/** LabVIEW's measurement files say above the table when they began, and count seconds from then. */
import type { Mapping } from '#shared/exchange'
import type { Header } from './header'
import { textOf, type Cell } from './table'

export function isLabView(head: readonly Cell[][]): boolean {
  return textOf(head[0]?.[0]) === 'LabVIEW Measurement'
}

/** The header without the column of comments, and the answers that the file itself gives. */
export function readLabView(head: readonly Cell[][], header: Header): { header: Header; answers: Mapping } {
  const detail = (key: string): string[] =>
    (head.slice(0, header.lineCount).findLast(([first]) => first === key) ?? []).map(textOf)
  const numberOf = (key: string): number => Number(detail(key).at(1)?.replace(',', '.'))
  const [date, time] = [detail('Date').at(1), detail('Time').at(1)]
  const columns = header.columns
    .filter(({ name, sample }) => name !== 'Comment' && (name !== 'X_Value' || sample.length > 0))
    .map((column) => ({ ...column, unit: column.unit || (detail('Y_Unit_Label').at(column.index) ?? '') }))
  const clock = columns.find(({ heading }) => heading === 'X_Value')
  return {
    header: { ...header, columns },
    answers: {
      ...(clock
        ? { timeColumn: clock.name, timeUnit: 's' }
        : { periodSeconds: numberOf('Delta_X') || undefined }),
      // Where the first row is not at zero, writers differ on what the time above it means.
      ...(date &&
        time &&
        !Number(textOf(clock?.sample[0]).replace(',', '.')) && {
          start: `${date.replaceAll('/', '-')} ${time}`,
        }),
    },
  }
}
