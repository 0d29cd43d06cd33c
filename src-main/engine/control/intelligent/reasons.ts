/** Puts a decision into plant words: the closest case, then the strongest rule of each kind. */
import { groupBy, maxBy } from 'es-toolkit'
import { findById } from '#shared/errors'
import { formatValue } from '#shared/format'
import type { Plant } from '../../plants/plant'
import type { Case, Rule } from './knowledge'

/** A move of less than this share of a set-point's range is not worth an operator's attention. */
const NOTICEABLE = 0.01

export interface Firing {
  rule: Rule
  reading: number
  expected: number
  /** How many times the rule's move is made; negative for a low reading. */
  strength: number
}

const list = new Intl.ListFormat('en-GB')

export function giveReason(plant: Plant, closest: Case, firings: readonly Firing[]): string {
  const corrections = (['feed-forward', 'feedback'] as const).flatMap((kind) => {
    const noticed = firings.filter((firing) => firing.rule.kind === kind && movesOf(plant, firing).length > 0)
    const strongest = maxBy(noticed, (firing) => Math.max(...movesOf(plant, firing).map(({ size }) => size)))
    return strongest ? describe(plant, strongest) : []
  })
  return [closest.reason, ...corrections].join(' ')
}

function describe(plant: Plant, firing: Firing): string {
  const { rule, reading, expected, strength } = firing
  const tag = findById(plant.tags, rule.watch, 'tag')
  const moves = Object.entries(groupBy(movesOf(plant, firing), ({ verb }) => verb)).map(
    ([verb, group]) => `${verb} ${list.format(group.map(({ label }) => label))}`,
  )
  const evidence = `${formatValue(reading, { ...tag, unit: '' })} against ${formatValue(expected, tag)}`
  return `${strength > 0 ? rule.high : rule.low} (${evidence}), so ${moves.join(', and ')}.`
}

function movesOf(plant: Plant, { rule, strength }: Firing): { verb: string; label: string; size: number }[] {
  return Object.entries(rule.move).flatMap(([id, step]) => {
    const { label, range } = findById(plant.tags, id, 'tag')
    const size = Math.abs(strength * step) / (range[1] - range[0])
    return size < NOTICEABLE
      ? []
      : { verb: strength * step > 0 ? 'raise' : 'lower', label: label.toLowerCase(), size }
  })
}
