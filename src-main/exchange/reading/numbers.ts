/** Numbers as plants write them: with either decimal mark, and grouped thousands. */
import type { Mapping } from '#shared/exchange'
import { isUnit } from '#shared/units'
import { OpenQuestion, quoted } from './question'
import { markOfState } from './states'
import type { Cell } from './table'

export type Mark = NonNullable<Mapping['decimal']>

/** Marks an empty cell until it is known whether a sample was due. No value can be infinite. */
export const ABSENT = Infinity

const FORMS: Readonly<Record<Mark, RegExp>> = {
  point: /^[+-]?(\d+\.?\d*|\.\d+|[1-9]\d{0,2}([, ']\d{3})+(\.\d*)?)(e[+-]?\d+)?$/i,
  comma: /^[+-]?(\d+,?\d*|,\d+|[1-9]\d{0,2}([. ']\d{3})+(,\d*)?)(e[+-]?\d+)?$/i,
}

const POWERS_OF_TEN = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`))

/** Undoes typography, accountants' negatives, and a currency or unit beside the number. */
function plain(cell: string): string {
  const text = cell
    .normalize('NFKC')
    .replace(/^[\s"']+|[\s"\0]+$/g, '')
    .replace(/^[−–]/, '-')
    .replace(/\s?\p{Sc}\s?/u, '')
    .replace(/^\(([\d.,]+)\)$|^([\d.,]+)-$/, '-$1$2')
  const [, number, unit] = /^([+-]?[\d.,]+) ?([^\d\s.,:/+-].{0,9})$/.exec(text) ?? []
  return unit && isUnit(unit) ? number : text
}

function valueOf(text: string, mark: Mark): number {
  if (!FORMS[mark].test(text)) return NaN
  return Number(mark === 'point' ? text.replace(/[, ']/g, '') : text.replace(/[. ']/g, '').replace(',', '.'))
}

export function isNumeric(cell: Cell): boolean {
  return typeof cell === 'number' || marksOf(cell).length > 0
}

/** The decimal marks under which a cell is a number. */
export function marksOf(cell: string): Mark[] {
  const text = plain(cell)
  return (['point', 'comma'] as const).filter((mark) => FORMS[mark].test(text))
}

/** Reads a column's cells. A word other than a state is NaN, and an empty cell is ABSENT. */
export class NumberReader {
  private readonly markCode: number

  /** `mark` settles a cell such as `1,234`. Without it, `pointsAreDecimal` may still settle `1.234`. */
  constructor(
    private readonly mark: Mark | undefined,
    private readonly pointsAreDecimal: boolean,
  ) {
    this.markCode = (mark === 'comma' ? ',' : mark === 'point' || pointsAreDecimal ? '.' : '').charCodeAt(0)
  }

  /** Plain decimals of up to 15 digits, which are nearly all cells, divide exactly by a power of ten. */
  read(cell: Cell | undefined): number {
    if (typeof cell === 'number') return cell
    if (!cell) return ABSENT
    const first = cell.charCodeAt(0) === 45 ? 1 : 0
    let whole = 0
    let markAt = -1
    for (let i = first; i < cell.length; i++) {
      const code = cell.charCodeAt(i)
      if (code >= 48 && code <= 57) whole = 10 * whole + (code - 48)
      else if (code === this.markCode && markAt < 0) markAt = i
      else return this.readUnusual(cell)
    }
    const digits = cell.length - first - (markAt < 0 ? 0 : 1)
    if (digits === 0 || digits > 15) return this.readUnusual(cell)
    const size = markAt < 0 ? whole : whole / POWERS_OF_TEN[cell.length - markAt - 1]
    return first ? -size : size
  }

  private readUnusual(cell: string): number {
    if (this.markCode === 46 && /^ *-?\d+(\.\d+)?([eE][+-]?\d\d?)? *$/.test(cell)) return Number(cell)
    if (!/[\d０-９]/.test(cell)) return cell.trim() === '' ? ABSENT : (markOfState(cell) ?? NaN)
    const value = this.readEitherWay(plain(cell))
    return Number.isFinite(value) ? value : NaN
  }

  private readEitherWay(text: string): number {
    const readings = { point: valueOf(text, 'point'), comma: valueOf(text, 'comma') }
    if (Number.isNaN(readings.point)) return readings.comma
    if (Number.isNaN(readings.comma) || readings.point === readings.comma) return readings.point
    if (this.mark) return readings[this.mark]
    if (this.pointsAreDecimal && !text.includes(',')) return readings.point
    throw new OpenQuestion(
      'decimal',
      `Is ${quoted(text)} ${readings.point} or ${readings.comma}? Which is the decimal mark?`,
      {
        point: `A point: it is ${readings.point}`,
        comma: `A comma: it is ${readings.comma}`,
      },
    )
  }
}
