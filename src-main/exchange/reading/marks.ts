/** Whether 1.012 is a little over one or a little over a thousand. */
import { median } from 'es-toolkit'
import { marksOf, type Mark } from './numbers'
import { textOf, type Cell } from './table'

/** The decimal mark that these cells prove, if they prove one and not the other. */
export function provenMark(cells: readonly Cell[]): Mark | undefined {
  const votes = { point: 0, comma: 0 }
  for (const cell of cells) {
    const marks = typeof cell === 'string' && /[.,]/.test(cell) ? marksOf(cell) : []
    if (marks.length === 1) votes[marks[0]]++
  }
  if (votes.point > 10 * votes.comma) return 'point'
  return votes.comma > 10 * votes.point ? 'comma' : undefined
}

const wholeHundreds = (texts: readonly string[]): number[] =>
  texts.filter((text) => /^\d{3}$/.test(text)).map(Number)

/** A tag that goes from 985 to 1.012 has its thousands marked, so its decimal mark is the other one. */
function markBySize(texts: readonly string[]): Mark | undefined {
  const hundreds = wholeHundreds(texts)
  const grouped = texts.filter((text) => /^[1-9]\d?[.,]\d{3}$/.test(text))
  if (hundreds.length === 0 || grouped.length === 0) return undefined
  const thousands = grouped.map((text) => Number(text.replace(/[.,]/, '')))
  if (Math.min(...thousands) > 10 * median(hundreds)) return undefined
  return grouped[0].includes('.') ? 'comma' : 'point'
}

/** What a `NumberReader` is told for a column. With neither, the first cell that reads both ways is asked about. */
export function decimalMarkOf(
  sample: readonly Cell[],
  {
    fileMark,
    delimiter,
    isOneTag,
  }: { fileMark: Mark | undefined; delimiter: string | null; isOneTag: boolean },
): [mark: Mark | undefined, pointsAreDecimal: boolean] {
  const proven = provenMark(sample)
  if (proven) return [proven, false]
  const texts = sample.filter((cell) => typeof cell === 'string').map(textOf)
  const bySize = isOneTag ? markBySize(texts) : undefined
  if (bySize && fileMark && bySize !== fileMark) return [undefined, false]
  // Where commas part the cells they seldom mark decimals.
  return [bySize ?? fileMark, delimiter === ',' && wholeHundreds(texts).length === 0]
}
