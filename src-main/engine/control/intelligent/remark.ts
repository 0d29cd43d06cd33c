/** What the rule book says of a decision. */
import { maxBy } from 'es-toolkit'
import type { Move } from '../reasons'
import type { Case, Rule } from './knowledge'

export interface Firing {
  rule: Rule
  /** How many times the rule's move is made; negative for a low reading. */
  strength: number
}

/** The share of the largest move that a rule or the cases must account for. */
const LEAST_PART = 0.4

/** The words of whichever does most to bring the largest move about, so that they never contradict it. */
export function remarkOn(
  { tag, from, to }: Move,
  closest: Case,
  recalled: number,
  firings: readonly Firing[],
): string {
  const part = (push: number): number => push / (to - from)
  const candidates = firings.map(({ rule, strength }) => ({
    words: `${strength > 0 ? rule.high : rule.low}.`,
    part: part(strength * (rule.move[tag.id] ?? 0)),
  }))
  // A case's words tell how its setting differs from the nominal one.
  if (part(closest.set[tag.id] - tag.nominal) > 0)
    candidates.push({ words: closest.reason, part: part(recalled - from) })
  const chief = maxBy(candidates, (each) => each.part)
  return chief && chief.part >= LEAST_PART ? chief.words : ''
}
