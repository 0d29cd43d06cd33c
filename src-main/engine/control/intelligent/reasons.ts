/** Puts a decision into at most three sentences: the closest case, then the corrections that matter most. */
import { groupBy, maxBy } from 'es-toolkit'
import { formatValue } from '#shared/format'
import type { Tag } from '#shared/tag'
import type { Case, Rule } from './knowledge'

/** Less than these is not worth an operator's attention: shares of a reading's normal band and of a set-point's range. */
const NOTICEABLE = { departure: 0.05, move: 0.01, kept: 0.05 }

export interface Firing {
  rule: Rule
  tag: Tag
  reading: number
  expected: number
  /** How many times the rule's move is made; negative for a low reading. */
  strength: number
}

export interface Outcome {
  tag: Tag
  /** What the cases propose, what is in force, and what is advised. */
  recalled: number
  present: number
  advised: number
  carry: number
}

interface Move {
  tag: Tag
  /** As a share of the tag's range. */
  share: number
}

const list = new Intl.ListFormat('en-GB')
const width = ([low, high]: readonly [number, number] = [0, 0]): number => high - low

export function giveReason(closest: Case, firings: readonly Firing[], outcomes: readonly Outcome[]): string {
  const noticed = firings
    .filter(
      ({ tag, reading, expected }) =>
        Math.abs(reading - expected) >= NOTICEABLE.departure * width(tag.normal),
    )
    .map((firing) => ({ firing, moves: movesOf(firing, outcomes) }))
    .filter(({ moves }) => moves.length > 0)
  const corrections = (['feed-forward', 'feedback'] as const).flatMap((kind) => {
    const strongest = maxBy(
      noticed.filter(({ firing }) => firing.rule.kind === kind),
      ({ moves }) => Math.max(...moves.map(({ share }) => Math.abs(share))),
    )
    return strongest ? describeFiring(strongest.firing, strongest.moves) : []
  })
  return [closest.reason, ...corrections, ...outcomes.filter(isKept).map(describeKept)].slice(0, 3).join(' ')
}

/** Leaves out a move that other rules outweigh, so that the words never contradict the numbers. */
function movesOf({ rule, strength }: Firing, outcomes: readonly Outcome[]): Move[] {
  return outcomes.flatMap(({ tag, present, advised }) => {
    const share = (strength * (rule.move[tag.id] ?? 0)) / width(tag.range)
    return Math.abs(share) >= NOTICEABLE.move && share * (advised - present) > 0 ? { tag, share } : []
  })
}

function describeFiring({ rule, tag, reading, expected, strength }: Firing, moves: Move[]): string {
  const orders = Object.entries(groupBy(moves, verbFor)).map(([verb, group]) => {
    const names = list.format(group.map((move) => move.tag.label.toLowerCase()))
    const noun = group[0].tag.role === 'actuator' ? '' : group.length > 1 ? ' set-points' : ' set-point'
    return `${verb} the ${names}${noun}`
  })
  return `${strength > 0 ? rule.high : rule.low} (${against(tag, reading, expected)}), so ${orders.join(', and ')}.`
}

function verbFor({ tag, share }: Move): string {
  const [up, down] = tag.role === 'actuator' ? ['open', 'throttle'] : ['raise', 'lower']
  return share > 0 ? up : down
}

/** Once a correction has worked the readings look usual again, and only the set-point tells of it. */
function isKept({ tag, recalled, present, advised, carry }: Outcome): boolean {
  const carried = carry * (present - recalled)
  return Math.abs(carried) >= NOTICEABLE.kept * width(tag.range) && (advised - recalled) / carried > 0.8
}

function describeKept({ tag, recalled, advised }: Outcome): string {
  const side = advised > recalled ? 'higher' : 'lower'
  return `The readings bear out keeping the ${tag.label.toLowerCase()} ${side} than usual (${against(tag, advised, recalled)}).`
}

function against(tag: Tag, value: number, usual: number): string {
  return `${formatValue(value, { ...tag, unit: '' })} against ${formatValue(usual, tag)}`
}
