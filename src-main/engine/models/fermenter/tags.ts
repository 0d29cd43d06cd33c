import type { Range, Tag } from '#shared/tag'
import { sizeOf, type Parameters } from './parameters'
import { openingsAt, type SteadyState } from './steady-state'

export const STATES = ['volume', 'biomass', 'substrate'] as const
export type State = (typeof STATES)[number]
export const VALVES = ['strong', 'dilute', 'harvest', 'permeate'] as const
type Valve = (typeof VALVES)[number]

export const LINES: Record<Valve, string> = {
  strong: 'Strong feed',
  dilute: 'Dilute feed',
  harvest: 'Harvest',
  permeate: 'Permeate',
}

/** kg/m³ of substrate. */
export const USUAL_STRENGTH = 100

/** Those of the usual vessel. `settable` is the range of the set-point. */
const STATE_TAGS = {
  volume: {
    label: 'Volume',
    unit: 'm³',
    digits: 2,
    nominal: 7.18,
    normal: [6.5, 7.8],
    range: [1, 10],
    settable: [3, 9],
    startRange: [4, 8],
  },
  biomass: {
    label: 'Biomass',
    unit: 'kg/m³',
    digits: 2,
    nominal: 10.48,
    normal: [9, 12],
    range: [0, 60],
    settable: [2, 16],
    startRange: [2, 10],
  },
  substrate: {
    label: 'Substrate',
    unit: 'kg/m³',
    digits: 1,
    nominal: 24.85,
    normal: [20, 29],
    range: [0, 140],
    settable: [5, 45],
    startRange: [5, 45],
  },
} as const

const times = (factor: number, [low, high]: Range): Range => [factor * low, factor * high]

function stateTags(p: Parameters, best: SteadyState, id: State): Tag[] {
  const { label, unit, digits, nominal, normal, range, settable, startRange } = STATE_TAGS[id]
  const size = id === 'volume' ? sizeOf(p) : 1
  const shared = { label, unit, digits: digits + Number(size < 0.3) }
  const band = times(Number((best[id] / nominal).toPrecision(2)), normal)
  return [
    {
      ...shared,
      id,
      role: 'process',
      nominal: size * nominal,
      normal: times(size, normal),
      range: times(size, range),
      startRange: times(size, startRange),
      sensor: {},
      isState: true,
    },
    {
      ...shared,
      id: `${id}.setpoint`,
      role: 'setpoint',
      nominal: best[id],
      normal: band,
      range: [
        size * settable[0],
        Math.max(size * settable[1], id === 'biomass' ? Math.ceil(1.5 * best[id]) : 0),
      ],
    },
  ]
}

function flowTag(p: Parameters, line: string, label: string, most: number): Tag {
  const digits = sizeOf(p) < 0.3 ? 4 : 2
  return {
    id: `flow.${line}`,
    label,
    unit: 'm³/h',
    role: 'process',
    nominal: 0,
    range: [0, most],
    digits,
    sensor: {},
  }
}

function percentTag(id: string, label: string, role: Tag['role'], nominal: number, most: number): Tag {
  return { id, label, unit: '%', role, nominal, range: [0, most], digits: 0 }
}

/** The set-points are nominally those that earn most. Other nominal values are the usual vessel's, at this size. */
export function fermenterTags(p: Parameters, best: SteadyState): Tag[] {
  const size = sizeOf(p)
  const openings = openingsAt(p, best)
  return [
    ...STATES.flatMap((state) => stateTags(p, best, state)),
    ...VALVES.flatMap((line) => [
      percentTag(`valve.${line}`, `${LINES[line]} valve`, 'actuator', openings[line], 100),
      // An overflowing vessel gives up to an eighth more than full head.
      flowTag(p, line, `${LINES[line]} flow`, size * Math.ceil((1.125 * p[`flow.${line}`]) / size)),
    ]),
    flowTag(p, 'overflow', 'Overflow', size * 4),
    {
      id: 'growth',
      label: 'Growth, from off-gas',
      unit: 'kg/h',
      role: 'process',
      nominal: size * 21.2,
      range: times(size, [0, 300]),
      digits: size < 0.3 ? 3 : 1,
      normal: times(size, [8, 26]),
      sensor: {},
    },
    {
      id: 'profit',
      label: 'Profit',
      unit: '$/h',
      role: 'derived',
      nominal: size * 84.6,
      range: times((size * p['price.cells']) / 12, [-10_000, 2000]),
      digits: 1,
      normal: times(size, [50, 100]),
    },
    {
      id: 'feed.strength',
      label: 'Strong feed strength',
      unit: 'kg/m³',
      role: 'disturbance',
      nominal: USUAL_STRENGTH,
      range: [40, 140],
      digits: 0,
      normal: [92, 108],
    },
    percentTag('culture.vigour', 'Culture vigour', 'health', 100, 130),
    percentTag('culture.activity', 'Culture activity', 'process', 100, 190),
    percentTag('membrane.fouling', 'Membrane fouling', 'health', 0, 100),
  ]
}
