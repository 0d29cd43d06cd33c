import { findById } from '#shared/errors'
import type { FaultKind, Item } from '#shared/plant'
import type { Tag } from '#shared/tag'
import { sensorFaults, valveFaults } from '../../plants/standard-faults'
import { cellNumbers } from './tags'

const ORE_CHANGES: readonly FaultKind[] = [
  {
    id: 'feed-rate-change',
    label: 'Feed rate changes',
    tag: 'feed.rate',
    effect: 'shift',
    size: { usual: 150, range: [-750, 450], unit: 't/h' },
    signs: 'The feed rate moves, and the tail valves follow it down the bank.',
  },
  {
    id: 'feed-grade-change',
    label: 'Feed grade changes',
    tag: 'feed.grade',
    effect: 'shift',
    size: { usual: 0.4, range: [-2, 2], unit: '% Cu' },
    signs: "The first cell's froth changes colour, and the next feed assay confirms it.",
  },
  {
    id: 'oxidised-ore',
    label: 'More or less of the sulphide is tarnished',
    tag: 'feed.oxidised',
    effect: 'shift',
    size: { usual: 20, range: [-5, 55], unit: '%' },
    signs:
      'Less concentrate flows and the tail rises, with no change in the feed assay. The lab reports the tarnished share.',
  },
  {
    id: 'grind-change',
    label: 'Grind size changes',
    tag: 'feed.p80',
    effect: 'shift',
    size: { usual: 45, range: [-75, 150], unit: 'µm' },
    signs: 'The tail rises with no change in the feed assay. The lab reports the grind.',
  },
  {
    id: 'new-ore',
    label: 'The mine moves on to new ore',
    tag: 'ore.new',
    effect: 'shift',
    size: { usual: 100, range: [0, 100], unit: '%' },
    signs:
      'Less concentrate flows, at a higher grade, and the tail rises. The lab finds no change in tarnish or grind.',
  },
]

function lossOf(id: string, label: string, tag: string, item: string, signs: string): FaultKind {
  return { id, label, tag, item, signs, effect: 'scale', size: { usual: -100, range: [-100, 0], unit: '%' } }
}

const BREAKDOWNS: readonly FaultKind[] = [
  lossOf(
    'feed-trip',
    'Feed trips',
    'feed.rate',
    'feed-system',
    'The feed rate falls away and the tail valves close.',
  ),
  lossOf(
    'air-loss',
    'Blower loses pressure',
    'blower.pressure',
    'blower',
    'Blower pressure falls, every air valve opens wide, and the froth stops.',
  ),
  lossOf(
    'collector-pump-failure',
    'Collector pump fails',
    'collector.delivery',
    'collector-pump',
    'The pump runs flat out while the dose falls. The froth pales and runs faster, from the first cell on.',
  ),
  lossOf(
    'frother-pump-failure',
    'Frother pump fails',
    'frother.delivery',
    'frother-pump',
    'The pump runs flat out while the dose falls. Bubbles grow and burst, and the froth slows.',
  ),
]

const PUMP_WITNESS = "The pump's output has moved, for the same set-point and feed."
const LEVEL_WITNESS = "That cell's froth runs faster or slower than it did, on the same air."
const AIR_WITNESS = "That cell's air valve stands apart from the others, and its froth speed has changed."

export function bankFaults(tags: readonly Tag[], cells: number): FaultKind[] {
  const tag = (id: string): Tag => findById(tags, id, 'tag')
  return [
    ...ORE_CHANGES,
    ...BREAKDOWNS,
    ...sensorFaults(tag('feed.rate'), 'feed-system', 120),
    ...sensorFaults(tag('feed.grade'), 'analyser', 0.4),
    ...sensorFaults(tag('concentrate.grade'), 'analyser', 4),
    ...sensorFaults(tag('tail.grade'), 'analyser', 0.08),
    ...sensorFaults(tag('collector.dose'), 'collector-pump', 12, PUMP_WITNESS),
    ...sensorFaults(tag('frother.dose'), 'frother-pump', 8, PUMP_WITNESS),
    ...cellNumbers(cells).flatMap((n): FaultKind[] => [
      {
        id: `cell${n}-sanding`,
        label: `Cell ${n} sands up`,
        tag: `cell${n}.sand`,
        effect: 'shift',
        size: { usual: 80, range: [0, 100], unit: '%' },
        item: `cell${n}-tank`,
        signs:
          "The cell's tail valve opens further than its neighbours' for the same flow, until it can no longer hold the level.",
      },
      ...sensorFaults(tag(`cell${n}.depth`), `cell${n}-level-sensor`, 15, LEVEL_WITNESS),
      ...valveFaults(tag(`cell${n}.valve`), `cell${n}-tail-valve`),
      ...sensorFaults(tag(`cell${n}.air`), `cell${n}-air-supply`, 0.5, AIR_WITNESS),
      ...valveFaults(tag(`cell${n}.air.valve`), `cell${n}-air-supply`),
    ]),
  ]
}

export function bankItems(cells: number): Item[] {
  return [
    { id: 'feed-system', label: 'Feed pump and weightometer', minutes: 20, cost: 900 },
    { id: 'analyser', label: 'On-stream analyser', minutes: 45, cost: 600 },
    { id: 'blower', label: 'Blower', minutes: 25, cost: 900 },
    { id: 'collector-pump', label: 'Collector pump and meter', minutes: 20, cost: 500 },
    { id: 'frother-pump', label: 'Frother pump and meter', minutes: 20, cost: 500 },
    ...cellNumbers(cells).flatMap((n) => [
      { id: `cell${n}-level-sensor`, label: `Cell ${n} level sensor`, minutes: 20, cost: 400 },
      { id: `cell${n}-tail-valve`, label: `Cell ${n} tail valve`, minutes: 30, cost: 700 },
      { id: `cell${n}-air-supply`, label: `Cell ${n} air valve and meter`, minutes: 20, cost: 400 },
      { id: `cell${n}-tank`, label: `Cell ${n} tank (flush out sand)`, minutes: 40, cost: 1200 },
    ]),
  ]
}
