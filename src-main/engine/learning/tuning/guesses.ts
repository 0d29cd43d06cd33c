/** A draft is plain data in which some numbers are left to be tuned. */
import { cloneDeepWith, isPlainObject } from 'es-toolkit'
import type { Range } from '#shared/tag'
import { clamp } from '../../numerics/clamp'
import { carryFields, type Carry } from '../../plants/proportion'

/** Where a search starts, and about how far it should look: by an amount, or by a factor, which keeps the sign. */
type Guess = { guess: number; spread: number; within?: Range } | { guess: number; factor: number }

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

export function carryDraft(carry: Carry, tag: string, value: Draft<number>): Draft<number> {
  return typeof value === 'number'
    ? carry(tag, value)
    : carryFields(carry, tag, value, ['guess', 'spread', 'within'])
}

function shifted(from: Guess, offset: number): number {
  return 'spread' in from
    ? clamp(from.guess + from.spread * offset, ...(from.within ?? [-Infinity, Infinity]))
    : from.guess * from.factor ** offset
}

function isGuess(value: unknown): value is Guess {
  return isPlainObject(value) && 'guess' in value
}
