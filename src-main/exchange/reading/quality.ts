/** Quality columns: words, OPC's codes, or a validity of 1. */
import { maxBy } from 'es-toolkit'
import { isUnnamed, type Column } from './header'
import { OpenQuestion, quoted } from './question'
import { textOf, type Cell } from './table'

const QUALITY_WORD =
  /[\s._:/-]*(opc ?|data ?)?(quality|qualität|calidad|integrity|validity|valid|is ?good|status|(?<![a-z])(qual|q))$/i
const GOOD_WORD = /^(good|ok|valid|true|yes|normal)/i
const BAD_WORD = /^(bad|uncertain|questionable|invalid|false|no)/i

const isOpcGood = (code: string): boolean => Number(code) >= 192 && Number(code) < 224

/** The name of the tag that a quality column is about; empty if it names none. */
export function subjectOf({ name }: Column): string {
  return name.replace(QUALITY_WORD, '')
}

export function isNamedQuality({ name }: Column): boolean {
  return QUALITY_WORD.test(name)
}

export function speaksOfQuality({ sample }: Column): boolean {
  return sample.some((cell) => /^(good|bad|uncertain|192$)/i.test(textOf(cell)))
}

/** Among tags, a name is not enough: "Product quality" is a measurement, and "Pump status" a state. */
export function holdsQuality(column: Column): boolean {
  const codes = column.sample.map(textOf)
  const isFlag = (code: string): boolean => /^[01]$/.test(code)
  const isOpcCode = (code: string): boolean =>
    /^\d+$/.test(code) && Number(code) < 224 && Number(code) % 4 === 0
  const isCode = (code: string): boolean => isFlag(code) || isOpcCode(code) || /^[a-z]/i.test(code)
  if (!(isNamedQuality(column) || isUnnamed(column)) || !codes.every(isCode)) return false
  if (speaksOfQuality(column)) return true
  return (
    /quality|valid|good/i.test(column.name) &&
    codes.every((code) => isFlag(code) || GOOD_WORD.test(code) || BAD_WORD.test(code))
  )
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

function usualTest({ name, sample }: Column): (code: string) => boolean {
  const uses = Map.groupBy(sample.map(textOf), (code) => code)
  const codes = [...uses.keys()]
  const commonest = maxBy(codes, (code) => uses.get(code)?.length ?? 0) ?? '1'
  const isOpc = codes.some(isOpcGood)
  // Some historians write 0 for good and 1 for bad, so a column that is mostly 0 proves nothing.
  if (
    isOpc ||
    Number(commonest) === 1 ||
    /valid|good/i.test(name) ||
    codes.some((code) => GOOD_WORD.test(code)) ||
    codes.every((code) => BAD_WORD.test(code))
  )
    return (code) => GOOD_WORD.test(code) || isOpcGood(code) || (!isOpc && Number(code) === 1)
  const options = Object.fromEntries(codes.slice(0, 8).map((code) => [code, code]))
  throw new OpenQuestion(
    'goodQuality',
    `Which code in the column ${quoted(name)} marks a good value?`,
    options,
  )
}
