import type { Condition } from '#shared/condition'
import type { Alarm } from '#shared/plant'
import { cellNumbers } from './tags'

/** cm from the lip down to the pulp. */
const LOW_LEVEL = 60

const SHUT_DOWN: Condition = { tag: 'feed.gate', below: 10 }
const NO_FEED: readonly Condition[] = [SHUT_DOWN, { tag: 'feed.rate', below: 200 }]
const NO_AIR: Condition = { tag: 'blower.pressure', below: 60 }
const NO_CONCENTRATE: Condition = { tag: 'concentrate.flow', below: 2 }

function badReading(tag: string, name: string, remedy: string, suppressWhen?: readonly Condition[]): Alarm {
  const cause = 'The instrument has stopped reporting, or there is no flow to measure.'
  return {
    id: `${tag}:bad`,
    tag,
    trip: 'bad',
    delaySeconds: 60,
    priority: 'low',
    message: `${name} is bad or stale`,
    cause,
    remedy,
    suppressWhen,
  }
}

function lowDose(reagent: string, name: string, limit: number, effect: string): Alarm {
  return {
    id: `${reagent}.dose:low`,
    tag: `${reagent}.dose`,
    trip: { below: limit, deadband: 1 },
    delaySeconds: 30,
    priority: 'high',
    message: `${name} dose low`,
    cause: `The pump has failed, or its loop was left in MAN. ${effect}`,
    remedy: `Open the ${reagent} faceplate. If the pump is at full output, call maintenance to it.`,
    suppressWhen: [SHUT_DOWN],
  }
}

const ANALYSER_REMEDY = 'Run on the froth and on lab samples, and call maintenance to the analyser.'

const BANK_ALARMS: readonly Alarm[] = [
  {
    id: 'feed.rate:low',
    tag: 'feed.rate',
    trip: { below: 400, deadband: 50 },
    delaySeconds: 30,
    priority: 'high',
    message: 'Feed rate low',
    cause: 'The feed pump has tripped, or the mill has cut back.',
    remedy: 'Call maintenance to the feed pump. Leave the level loops in CAS so that the cells stay full.',
    suppressWhen: [SHUT_DOWN],
  },
  {
    id: 'feed.rate:high',
    tag: 'feed.rate',
    trip: { above: 1000, deadband: 30 },
    delaySeconds: 120,
    priority: 'low',
    message: 'Feed rate high',
    cause: 'The mill is pushing tonnage, so the ore has less time to float.',
    remedy: 'Watch the tail. Pull harder, with a shallower froth, while the concentrate grade allows.',
    callsFor: { 'froth.depth': 'less' },
  },
  {
    id: 'blower.pressure:low',
    tag: 'blower.pressure',
    trip: { below: 70, deadband: 5 },
    delaySeconds: 0,
    priority: 'high',
    message: 'Blower pressure low',
    cause: 'The blower is failing. Without air nothing floats, and the copper goes to the tails.',
    remedy: 'Call maintenance to the blower at once.',
  },
  lowDose('collector', 'Collector', 6, 'Copper does not float without it.'),
  lowDose('frother', 'Frother', 3.5, 'The froth collapses without it.'),
  {
    id: 'concentrate.grade:low',
    tag: 'concentrate.grade',
    trip: { below: 10, deadband: 0.5 },
    delaySeconds: 300,
    priority: 'medium',
    message: 'Concentrate grade low',
    cause: 'The bank is pulling too much gangue: a lean feed, a shallow froth, or too much air or reagent.',
    remedy: 'Deepen the froth, and cut collector if the feed is lean. Look for a cell whose froth runs fast.',
    callsFor: { 'froth.depth': 'more', collector: 'less' },
    suppressWhen: NO_FEED,
  },
  {
    id: 'tail.grade:high',
    tag: 'tail.grade',
    trip: { above: 0.16, deadband: 0.02 },
    delaySeconds: 300,
    priority: 'medium',
    message: 'Tail grade high',
    cause: 'Copper is being lost: rich, tarnished or coarse ore, too little collector, or too deep a froth.',
    remedy: 'Add collector and pull harder. If the feed assay has not moved, ask for a lab sample.',
    callsFor: { collector: 'more', 'froth.depth': 'less', air: 'more' },
    suppressWhen: [...NO_FEED, NO_AIR],
  },
  {
    id: 'concentrate.flow:high',
    tag: 'concentrate.flow',
    trip: { above: 140, deadband: 15 },
    delaySeconds: 60,
    priority: 'medium',
    message: 'Concentrate launder overloaded',
    cause: 'A cell is pulling far too hard, or is spilling pulp over its lip.',
    remedy:
      'Find the cell with the fastest froth. If its depth reads normal, its level sensor is wrong: run its valve in MAN.',
  },
  badReading(
    'feed.rate',
    'Feed rate reading',
    'Judge the feed by the tail valves, and call maintenance to the weightometer.',
  ),
  badReading('feed.grade', 'Feed assay', ANALYSER_REMEDY),
  badReading('concentrate.grade', 'Concentrate assay', ANALYSER_REMEDY, [...NO_FEED, NO_CONCENTRATE]),
  badReading(
    'collector.dose',
    'Collector meter',
    'Put the loop in MAN, and call maintenance to the collector pump.',
  ),
  badReading(
    'frother.dose',
    'Frother meter',
    'Put the loop in MAN, and call maintenance to the frother pump.',
  ),
]

function cellAlarms(n: number): Alarm[] {
  return [
    {
      id: `cell${n}.depth:low`,
      tag: `cell${n}.depth`,
      trip: { below: 4, deadband: 2 },
      delaySeconds: 30,
      priority: 'high',
      message: `Cell ${n} spilling pulp`,
      cause:
        'The pulp has risen to the lip. The tail valve is stuck, shut or sanded, or the feed is more than it can pass.',
      remedy:
        'Throttle the feed gate to stop the spill. Of the spilling cells, the one furthest down the bank is the one to send maintenance to.',
    },
    {
      id: `cell${n}.depth:high`,
      tag: `cell${n}.depth`,
      trip: { above: LOW_LEVEL, deadband: 5 },
      // Longer than a cell takes to fill at start-up.
      delaySeconds: 480,
      priority: 'medium',
      message: `Cell ${n} level low`,
      cause:
        'More pulp leaves than arrives. The tail valve is stuck open, or the flow from upstream has stopped.',
      remedy: 'If the output is at 0 % and the level still falls, call maintenance to the tail valve.',
      suppressWhen: n > 1 ? [...NO_FEED, { tag: `cell${n - 1}.depth`, above: LOW_LEVEL }] : NO_FEED,
    },
    {
      id: `cell${n}.valve:high`,
      tag: `cell${n}.valve`,
      trip: { above: 90, deadband: 10 },
      delaySeconds: 600,
      priority: 'low',
      message: `Cell ${n} tail valve near its limit`,
      cause: 'Sand is blocking the outlet, the valve is stuck, or the feed is very high.',
      remedy:
        'A valve that crept open over hours means sand: have the tank flushed. Otherwise call maintenance to the valve.',
      suppressWhen: [SHUT_DOWN, { tag: `cell${n}.depth`, below: 4 }],
    },
    {
      id: `cell${n}.air:low`,
      tag: `cell${n}.air`,
      trip: { below: 0.35, deadband: 0.1 },
      delaySeconds: 60,
      priority: 'medium',
      message: `Cell ${n} air low`,
      cause: 'The air valve has shut, or its loop was left in MAN.',
      remedy: 'Call maintenance to the air valve, and pull harder on the other cells meanwhile.',
      suppressWhen: [SHUT_DOWN, NO_AIR],
    },
    {
      id: `cell${n}.air:high`,
      tag: `cell${n}.air`,
      trip: { above: 2.4, deadband: 0.1 },
      delaySeconds: 60,
      priority: 'medium',
      message: `Cell ${n} air high`,
      cause: 'The air valve has failed open, or its loop was left in MAN. The cell is pulling gangue.',
      remedy: "Call maintenance to the air valve, and deepen this cell's froth meanwhile.",
    },
    badReading(
      `cell${n}.depth`,
      `Cell ${n} level reading`,
      'Run the tail valve in MAN by the froth speed, and call maintenance to the level sensor.',
    ),
    badReading(
      `cell${n}.air`,
      `Cell ${n} air reading`,
      'Put the loop in MAN, and call maintenance to the air meter.',
    ),
  ]
}

export function bankAlarms(cells: number): Alarm[] {
  const noTail: Condition = { tag: `cell${cells}.valve`, below: 1 }
  return [
    ...BANK_ALARMS,
    badReading('tail.grade', 'Tail assay', ANALYSER_REMEDY, [...NO_FEED, noTail]),
    ...cellNumbers(cells).flatMap(cellAlarms),
  ]
}
