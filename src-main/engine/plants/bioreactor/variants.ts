/** What differs between the plain fermenter and the harsh one. */
import type { Sensor } from '#shared/plant'

export const STATES = ['volume', 'biomass', 'substrate'] as const
export type State = (typeof STATES)[number]
export const VALVES = ['strong', 'dilute', 'harvest', 'permeate'] as const
export type Valve = (typeof VALVES)[number]
type Band = readonly [number, number]

export interface Variant {
  id: string
  title: string
  summary: string
  /** The amplitude of the slow sine in the growth rate, as a share of it. */
  swing: number
  levelSensor: Sensor
  analyser: Sensor
  /** The steady state that the loops hold, and the openings in % that give it. */
  steady: Record<State | Valve, number>
  normal: Record<State, Band>
  /** Low and high alarm limits. */
  alarms: Record<State, Band>
  /** For each loop, % of its valve for each unit by which a state is below its set-point. */
  gains: Record<State, Partial<Record<State, number>>>
  /** kg/m³ of cells below which the harvest is too thin to sell, and of substrate above which it is too rich to discharge. */
  specification: { biomass: number; substrate: number }
}

/** Its loops hold the most profitable steady state, which is unstable without them. */
export const PLAIN: Variant = {
  id: 'bioreactor',
  title: 'Bioreactor',
  summary:
    'A continuous fermenter that earns most at an unstable point, with two feeds, a harvest and a membrane.',
  swing: 0,
  levelSensor: {},
  analyser: {},
  steady: {
    volume: 7.17791,
    biomass: 10.480589,
    substrate: 24.854799,
    strong: 100,
    dilute: 33.0692,
    harvest: 65.6121,
    permeate: 0,
  },
  normal: { volume: [6.5, 7.8], biomass: [9, 12], substrate: [20, 29] },
  alarms: { volume: [5.5, 8.3], biomass: [8, 14], substrate: [12, 32] },
  gains: {
    substrate: { substrate: 15 },
    biomass: { biomass: -11, substrate: 7 },
    volume: { volume: -49, biomass: -18 },
  },
  specification: { biomass: 8.5, substrate: 30 },
}

/**
 * Readings two hours old cannot hold the best steady state. These loops, from a search on profit and
 * steadiness, hold a leaner one, keep cells back with the membrane, and lean on the prompt level reading.
 */
export const HARSH: Variant = {
  id: 'bioreactor-harsh',
  title: 'Bioreactor, harsh',
  summary:
    'The same fermenter with a noisy analyser that reports two hours late, and a culture whose growth drifts.',
  swing: 0.15,
  levelSensor: { noise: 0.01 },
  analyser: { noise: 0.05, delaySeconds: 7200 },
  steady: {
    volume: 7.4,
    biomass: 8.3,
    substrate: 18.4,
    strong: 77.4707,
    dilute: 59.9823,
    harvest: 63.2544,
    permeate: 35,
  },
  normal: { volume: [6, 8.3], biomass: [6, 10.5], substrate: [8, 27] },
  alarms: { volume: [4.5, 8.8], biomass: [4, 13], substrate: [1.5, 34] },
  gains: {
    substrate: { substrate: 6.1, biomass: -15.6, volume: 33 },
    biomass: { biomass: -26, substrate: 7.7, volume: 58 },
    volume: { volume: -9.3, biomass: 2.3, substrate: 1.1 },
  },
  specification: { biomass: 5, substrate: 32 },
}
