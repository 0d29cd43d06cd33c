/** A draft is plain data in which some numbers are left to be tuned. */
import { cloneDeepWith, isPlainObject } from 'es-toolkit'

/** Where a search starts, and about how far it should look: by an amount, or by a factor, which keeps the sign. */
type Guess = { guess: number; spread: number } | { guess: number; factor: number }

export type Draft<Data> = Data extends number
  ? number | Guess
  : Data extends object
    ? { [Key in keyof Data]: Draft<Data[Key]> }
    : Data

/** Enough digits to lose nothing that matters, and few enough to read. */
export function rounded(value: number): number {
  return Number(value.toPrecision(5))
}

/** Replaces the guesses in order. `offset` gives each one's distance from its start, in spreads or factors. */
export function settle<Data>(draft: Draft<Data>, offset: (index: number) => number): Data {
  let index = 0
  return cloneDeepWith(draft, (value: unknown) =>
    isGuess(value) ? rounded(shifted(value, offset(index++))) : undefined,
  ) as Data
}

export function countGuesses(draft: unknown): number {
  if (isGuess(draft)) return 1
  if (typeof draft !== 'object' || draft === null) return 0
  return Object.values(draft).reduce((count: number, part) => count + countGuesses(part), 0)
}

function shifted(from: Guess, offset: number): number {
  return 'spread' in from ? from.guess + from.spread * offset : from.guess * from.factor ** offset
}

function isGuess(value: unknown): value is Guess {
  return isPlainObject(value) && 'guess' in value
}
