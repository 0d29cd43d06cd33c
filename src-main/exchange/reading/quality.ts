/** Quality columns: words, OPC's codes, or a validity of 1. */
import { maxBy, uniq } from 'es-toolkit'
import { NO_QUALITY } from '#shared/exchange'
import { isUnnamed, mostly, type Column } from './header'
import { isNumeric } from './numbers'
import { OpenQuestion, quoted } from './question'
import { isStamp } from './stamps'
import { isState, markOfState } from './states'
import { textOf, type Cell } from './table'
import { BAD_CODE, GOOD_CODE, QUALITY_CODE, QUALITY_NOUN, REMARK_NAME, STATUS_NOUN } from './vocabulary'

const BETWEEN = String.raw`[\s._:/-]`
const QUALITY_WORD = new RegExp(
  `${BETWEEN}*(opc ?|data ?)?(${QUALITY_NOUN}|${STATUS_NOUN}|integrity|valid|is ?good|(?<![a-z])(qual|q))$|^${QUALITY_NOUN}${BETWEEN}+(code$|flag$|d[eo]l? )?`,
  'iu',
)
const PLAINLY_QUALITY = new RegExp(`${QUALITY_NOUN}|valid|good`, 'iu')
/** A column with more different codes than this holds remarks. */
const MOST_CODES = 8

const isOpcGood = (code: string): boolean => Number(code) >= 192 && Number(code) < 224
const isFlag = (code: string): boolean => /^[01]$/.test(code)
const isOpcCode = (code: string): boolean =>
  /^\d+$/.test(code) && Number(code) < 224 && Number(code) % 4 === 0
const isWord = (code: string): boolean => /^\p{L}/u.test(code) && !isStamp(code)

export function codesOf({ sample }: Column): string[] {
  return uniq(sample.map(textOf))
}

/** The name of the tag that a quality column is about; empty if it names none. */
export function subjectOf({ name }: Column): string {
  return name.replace(QUALITY_WORD, '')
}

export function isNamedQuality({ name }: Column): boolean {
  return QUALITY_WORD.test(name)
}

export function speaksOfQuality(column: Column): boolean {
  return codesOf(column).some((code) => QUALITY_CODE.test(code))
}

/** Among tags, a name is not enough: "Product quality" is a measurement, and "Pump status" a state. */
export function holdsQuality(column: Column): boolean {
  if (!isNamedQuality(column) && !isUnnamed(column)) return false
  const codes = codesOf(column)
  if (!codes.every((code) => isFlag(code) || isOpcCode(code) || isWord(code))) return false
  return (
    speaksOfQuality(column) ||
    (PLAINLY_QUALITY.test(column.name) && codes.every((code) => isFlag(code) || isWord(code)))
  )
}

/** Whether its cells could be a quality's codes, in words that are not known here. */
export function mayHoldQuality(column: Column): boolean {
  const codes = codesOf(column)
  return (
    !REMARK_NAME.test(column.name) &&
    2 * column.sample.length > column.cells.length &&
    codes.length <= MOST_CODES &&
    (codes.every(isWord) || codes.every(isFlag) || (codes.includes('192') && codes.every(isOpcCode)))
  )
}

/** Among a column per tag, words are doubted where they look like a verdict on the values to their left. */
export function seemsToJudge(column: Column, left: Column | undefined): boolean {
  const codes = codesOf(column)
  if (!left || codes.length < 2 || !mayHoldQuality(column) || codes.every(isFlag)) return false
  if (mostly(column, isState) || codes.some((code) => /^(auto|man)/i.test(code)) || !mostly(left, isNumeric))
    return false
  if (column.name.includes(left.name) || subjectOf(column) === '') return true
  if (codes.some((code) => GOOD_CODE.test(code) || code === '192')) return true
  const isNothing = (code: string): boolean =>
    left.cells.every((cell, row) => textOf(column.cells[row]) !== code || !/[1-9]/.test(textOf(cell)))
  return codes.some(isNothing) && !codes.every(isNothing)
}

export function whichIsGood({ name }: Column, codes: readonly string[]): OpenQuestion {
  return new OpenQuestion('goodQuality', `Which code in the column ${quoted(name)} marks a good value?`, {
    ...Object.fromEntries(codes.slice(0, MOST_CODES).map((code) => [code, code])),
    [NO_QUALITY]: 'None: this column is not about quality',
  })
}

/** Says whether a quality cell vouches for its value. An empty one raises no doubt. */
export function qualityTest(
  column: Column,
  goodQuality: string | undefined,
): (cell: Cell | undefined) => boolean {
  const isGood =
    goodQuality === undefined
      ? usualTest(column)
      : (code: string) => code.toLowerCase() === goodQuality.toLowerCase()
  const verdicts = new Map<Cell | undefined, boolean>()
  return (cell) => {
    if (!verdicts.has(cell)) verdicts.set(cell, textOf(cell) === '' || isGood(textOf(cell).normalize('NFKC')))
    return verdicts.get(cell) === true
  }
}

function usualTest(column: Column): (code: string) => boolean {
  const uses = Map.groupBy(column.sample.map(textOf), (code) => code)
  const codes = [...uses.keys()]
  const commonest = maxBy(codes, (code) => uses.get(code)?.length ?? 0) ?? '1'
  const isOpc = codes.some(isOpcGood)
  const isValidity =
    /valid|good/i.test(column.name) && codes.every((code) => isNumeric(code) || isState(code))
  const isYes = (code: string): boolean => isValidity && (markOfState(code) ?? 0) > 0
  // Some historians write 0 for good and 1 for bad, so a column that is mostly 0 proves nothing.
  const isKnown =
    isOpc ||
    isValidity ||
    Number(commonest) === 1 ||
    codes.some((code) => GOOD_CODE.test(code)) ||
    codes.every((code) => BAD_CODE.test(code))
  if (!isKnown) throw whichIsGood(column, codes)
  return (code) => GOOD_CODE.test(code) || isYes(code) || isOpcGood(code) || (!isOpc && Number(code) === 1)
}
