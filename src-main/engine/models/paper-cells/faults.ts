import { findById } from '#shared/errors'
import type { FaultKind, Item } from '#shared/plant'
import type { Tag } from '#shared/tag'
import { sensorFaults, valveFaults } from '../../plants/standard-faults'
import { CELL_NUMBERS, TAGS } from './tags'

function cellFaults(n: number): FaultKind[] {
  const tag = (id: string): Tag => findById(TAGS, `cell${n}.${id}`, 'tag')
  const change = (
    id: string,
    label: string,
    target: string,
    usual: number,
    most: number,
    signs: string,
  ): FaultKind => ({
    id: `cell${n}-${id}`,
    label: `Cell ${n} ${label}`,
    tag: tag(target).id,
    effect: 'scale',
    size: { usual, range: [-100, most], unit: '%' },
    signs,
  })
  return [
    change(
      'mineral-change',
      'mineral in feed changes',
      'feed.mineral',
      -15,
      200,
      'Both grades follow the feed, and the tail loop moves the level to bring them back.',
    ),
    change(
      'gangue-change',
      'gangue in feed changes',
      'feed.gangue',
      20,
      100,
      'Both grades move against the gangue, more slowly than they follow the mineral.',
    ),
    {
      ...change(
        'feed-trip',
        'feed pump trips',
        'feed.delivery',
        -100,
        0,
        'The feed flow falls away from what the loop asks for, and the benefit goes with it.',
      ),
      item: `cell${n}-feed-pump`,
    },
    {
      ...change(
        'air-loss',
        'loses air',
        'air',
        -60,
        0,
        'The air supply falls, the froth thins and the tail rises.',
      ),
      item: `cell${n}-air-supply`,
    },
    ...sensorFaults(tag('concentrate.grade'), `cell${n}-analyser`, 0.015),
    ...sensorFaults(tag('tail.grade'), `cell${n}-analyser`, 0.002),
    ...valveFaults(tag('feed'), `cell${n}-feed-pump`),
    // The level drive has no flow to open or shut, so it can only stick.
    ...valveFaults(tag('level'), `cell${n}-level-drive`).filter(
      ({ effect }) => effect === 'stuck' || effect === 'sticky',
    ),
  ]
}

export const FAULTS: readonly FaultKind[] = CELL_NUMBERS.flatMap(cellFaults)

/** Call-outs are priced to suit the paper's benefit, which is about 45 an hour. */
export const ITEMS: readonly Item[] = CELL_NUMBERS.flatMap((n) => [
  { id: `cell${n}-feed-pump`, label: `Cell ${n} feed pump`, minutes: 20, cost: 2 },
  { id: `cell${n}-level-drive`, label: `Cell ${n} level drive`, minutes: 30, cost: 2 },
  { id: `cell${n}-air-supply`, label: `Cell ${n} air supply`, minutes: 25, cost: 2 },
  { id: `cell${n}-analyser`, label: `Cell ${n} analyser`, minutes: 45, cost: 1.5 },
])
