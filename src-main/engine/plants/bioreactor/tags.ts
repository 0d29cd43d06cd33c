import type { Tag } from '#shared/plant'
import { FULL_FLOW, STRONG_STRENGTH } from './equations'
import { STATES, VALVES, type State, type Valve, type Variant } from './variants'

/** $/h at the best steady state. */
export const BEST_PROFIT = 84.625349

const STATE_TAGS = {
  volume: { label: 'Volume', unit: 'm³', range: [1, 10], digits: 2, startRange: [4, 8] },
  biomass: { label: 'Biomass', unit: 'kg/m³', range: [0, 60], digits: 2, startRange: [2, 10] },
  substrate: { label: 'Substrate', unit: 'kg/m³', range: [0, 140], digits: 1, startRange: [5, 45] },
} as const

const SETPOINT_RANGES: Record<State, Tag['range']> = { volume: [3, 9], biomass: [2, 16], substrate: [5, 45] }

export const LINES: Record<Valve, string> = {
  strong: 'Strong feed',
  dilute: 'Dilute feed',
  harvest: 'Harvest',
  permeate: 'Permeate',
}

function stateTags({ steady, normal, levelSensor, analyser }: Variant, id: State): Tag[] {
  const { label, unit, digits } = STATE_TAGS[id]
  const shared = { label, unit, digits, nominal: steady[id], normal: normal[id] }
  const sensor = id === 'volume' ? levelSensor : analyser
  return [
    { ...shared, ...STATE_TAGS[id], id, role: 'process', sensor, isState: true },
    { ...shared, id: `${id}.setpoint`, role: 'setpoint', range: SETPOINT_RANGES[id] },
  ]
}

function flowTag(line: string, label: string, most: number): Tag {
  return {
    id: `flow.${line}`,
    label,
    unit: 'm³/h',
    role: 'process',
    nominal: 0,
    range: [0, most],
    digits: 2,
    sensor: {},
  }
}

function lineTags({ steady }: Variant, line: Valve): Tag[] {
  const label = `${LINES[line]} valve`
  return [
    {
      id: `valve.${line}`,
      label,
      unit: '%',
      role: 'actuator',
      nominal: steady[line],
      range: [0, 100],
      digits: 0,
    },
    // A brim-full vessel gives an eighth more than full head.
    flowTag(line, `${LINES[line]} flow`, Math.ceil(1.125 * FULL_FLOW[line])),
  ]
}

function percentTag(id: string, label: string, role: Tag['role'], nominal: number, most: number): Tag {
  return { id, label, unit: '%', role, nominal, range: [0, most], digits: 0 }
}

export function bioreactorTags(variant: Variant): Tag[] {
  return [
    ...STATES.flatMap((state) => stateTags(variant, state)),
    ...VALVES.flatMap((line) => lineTags(variant, line)),
    flowTag('overflow', 'Overflow', 4),
    {
      id: 'growth',
      label: 'Growth, from off-gas',
      unit: 'kg/h',
      role: 'process',
      nominal: 21.2,
      range: [0, 300],
      digits: 1,
      normal: [8, 26],
      sensor: {},
    },
    {
      id: 'profit',
      label: 'Profit',
      unit: '$/h',
      role: 'derived',
      nominal: BEST_PROFIT,
      range: [-10_000, 2000],
      digits: 1,
      normal: [50, 100],
    },
    {
      id: 'feed.strength',
      label: 'Strong feed strength',
      unit: 'kg/m³',
      role: 'disturbance',
      nominal: STRONG_STRENGTH,
      range: [40, 140],
      digits: 0,
      normal: [92, 108],
    },
    percentTag('culture.vigour', 'Culture vigour', 'health', 100, 130),
    percentTag('culture.activity', 'Culture activity', 'process', 100, 150),
    percentTag('membrane.fouling', 'Membrane fouling', 'health', 0, 100),
  ]
}
