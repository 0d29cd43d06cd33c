/** The fermenter's balances, integrated over one sample at a time. */
import { UserError } from '#shared/errors'
import { formatNumber } from '#shared/format'
import type { Tag } from '#shared/tag'
import { clamp } from '../../numerics/clamp'
import type { Random } from '../../numerics/random'
import { RungeKutta } from '../../numerics/runge-kutta'
import type { Dynamics, Values } from '../../plants/model'
import { slotsOf } from '../../plants/plant'
import {
  affinity,
  balances,
  BIOMASS,
  bookValue,
  cellYield,
  EARNED,
  effluentCost,
  feedCost,
  harvestIncome,
  head,
  overflow,
  permeability,
  SUBSTRATE,
  vesselCost,
  VOLUME,
  type Inputs,
} from './equations'
import type { Parameters } from './parameters'
import { flowsAt, openingsAt } from './steady-state'
import { LINES, VALVES } from './tags'

export const SAMPLE_HOURS = 0.25

const TAGS = {
  volume: 'volume',
  biomass: 'biomass',
  substrate: 'substrate',
  volumeSetpoint: 'volume.setpoint',
  biomassSetpoint: 'biomass.setpoint',
  substrateSetpoint: 'substrate.setpoint',
  strongValve: 'valve.strong',
  diluteValve: 'valve.dilute',
  harvestValve: 'valve.harvest',
  permeateValve: 'valve.permeate',
  strong: 'flow.strong',
  dilute: 'flow.dilute',
  harvest: 'flow.harvest',
  permeate: 'flow.permeate',
  overflow: 'flow.overflow',
  growth: 'growth',
  strength: 'feed.strength',
  vigour: 'culture.vigour',
  activity: 'culture.activity',
  fouling: 'membrane.fouling',
  profit: 'profit',
}

/** A culture with no vigour at all would have no yield to divide by. */
const LEAST_VIGOUR = 0.01

export interface Broth {
  volume: number
  biomass: number
  substrate: number
  /** Of the swing in the kinetics, in radians. */
  phase: number
  /** $/h over the last sample; NaN before the first. */
  profit: number
}

export class FermenterDynamics implements Dynamics<Broth> {
  private readonly at: Record<keyof typeof TAGS, number>
  /** kg/m³, as the strong feed is ordered. */
  private readonly orderedStrength: number
  private readonly inputs: Inputs = {
    strong: 0,
    dilute: 0,
    harvest: 0,
    permeate: 0,
    strength: 0,
    activity: 1,
    vigour: 1,
  }
  private readonly state = new Float64Array(4)
  private readonly integrator = new RungeKutta(4, (state, rates) =>
    balances(this.p, this.inputs, state, rates),
  )

  constructor(
    private readonly p: Parameters,
    tags: readonly Tag[],
  ) {
    this.at = slotsOf({ tags }, TAGS)
    this.orderedStrength = tags[this.at.strength].nominal
  }

  start(values: Values, _given: ReadonlySet<string>, random: Random): Broth {
    const { at } = this
    return {
      volume: values[at.volume],
      biomass: values[at.biomass],
      substrate: values[at.substrate],
      phase: random.uniform(0, 2 * Math.PI),
      profit: NaN,
    }
  }

  step(broth: Broth, values: Values): number {
    const { p, at, state } = this
    const { strong, dilute } = this.takeInputs(broth, values)
    const opening = stockOf(p, broth)
    state[VOLUME] = broth.volume
    state[BIOMASS] = broth.biomass
    state[SUBSTRATE] = broth.substrate
    state[EARNED] = 0
    for (let left = SAMPLE_HOURS; left > 0;) {
      left = this.integrator.step(state, left)
      state[SUBSTRATE] = Math.max(state[SUBSTRATE], 0)
    }
    values[at.volume] = broth.volume = state[VOLUME]
    values[at.biomass] = broth.biomass = state[BIOMASS]
    values[at.substrate] = broth.substrate = state[SUBSTRATE]
    broth.phase += (2 * Math.PI * SAMPLE_HOURS) / p['swing.hours']
    const earned = state[EARNED] + stockOf(p, broth) - opening
    return (broth.profit = earned / SAMPLE_HOURS - feedCost(p, strong, dilute))
  }

  scan(broth: Broth, values: Values): void {
    const { p, at } = this
    const { volume, biomass, substrate } = broth
    const u = this.takeInputs(broth, values)
    values[at.strong] = u.strong
    values[at.dilute] = u.dilute
    values[at.harvest] = u.harvest * head(p, volume)
    values[at.permeate] = u.permeate * head(p, volume) * permeability(p, biomass)
    values[at.overflow] = overflow(p, volume)
    values[at.activity] = 100 * u.activity
    values[at.growth] = u.activity * affinity(p, substrate) * substrate * biomass * volume
    values[at.profit] = Number.isNaN(broth.profit)
      ? this.profitRate(values, u.strength, u.vigour)
      : broth.profit
  }

  /** Neither the feed's strength nor the culture's vigour is measured, so the books take them to be as usual. */
  derive(shown: Values): void {
    shown[this.at.profit] = this.profitRate(shown, this.orderedStrength, 1)
  }

  settle(values: Values): void {
    const { p, at } = this
    const volume = (values[at.volume] = values[at.volumeSetpoint])
    const biomass = (values[at.biomass] = values[at.biomassSetpoint])
    const substrate = (values[at.substrate] = values[at.substrateSetpoint])
    const permeate =
      0.01 * values[at.permeateValve] * p['flow.permeate'] * head(p, volume) * permeability(p, biomass)
    const openings = openingsAt(p, flowsAt(p, values[at.strength], { volume, biomass, substrate, permeate }))
    for (const line of VALVES.filter((each) => each !== 'permeate')) {
      if (!(Math.abs(openings[line] - 50) < 50.01))
        throw new UserError(
          `The plant cannot hold its nominal set-points: its ${LINES[line].toLowerCase()} valve would have to be ` +
            `${formatNumber(openings[line])} % open. Change them, or the valves' sizes.`,
        )
      values[at[`${line}Valve`]] = clamp(openings[line], 0, 100)
    }
    this.scan({ volume, biomass, substrate, phase: 0, profit: NaN }, values)
  }

  private takeInputs({ phase }: Broth, values: Values): Inputs {
    const { p, at, inputs: u } = this
    u.strong = p['flow.strong'] * 0.01 * values[at.strongValve]
    u.dilute = p['flow.dilute'] * 0.01 * values[at.diluteValve]
    u.harvest = p['flow.harvest'] * 0.01 * values[at.harvestValve]
    u.permeate = p['flow.permeate'] * 1e-4 * values[at.permeateValve] * (100 - values[at.fouling])
    u.strength = values[at.strength]
    u.vigour = Math.max(0.01 * values[at.vigour], LEAST_VIGOUR)
    u.activity = p['swing.size'] > 0 ? u.vigour * (1 + 0.01 * p['swing.size'] * Math.sin(phase)) : u.vigour
    return u
  }

  /** The change in stock comes from the metered flows: differencing the readings would magnify their noise. */
  private profitRate(values: Values, strength: number, vigour: number): number {
    const { p, at } = this
    const {
      [at.strong]: strong,
      [at.dilute]: dilute,
      [at.harvest]: harvest,
      [at.permeate]: permeate,
    } = values
    const {
      [at.volume]: volume,
      [at.biomass]: biomass,
      [at.substrate]: substrate,
      [at.growth]: growth,
    } = values
    const outflow = harvest + permeate + values[at.overflow]
    const eaten = growth / (vigour * cellYield(p, substrate))
    const stocking = bookValue(
      p,
      strong + dilute - outflow,
      growth - (outflow - permeate) * biomass,
      strong * strength + dilute * p['dilute.strength'] - eaten - outflow * substrate,
    )
    const costs =
      feedCost(p, strong, dilute) +
      effluentCost(p, outflow, permeate, substrate) +
      vesselCost(p, growth / volume, volume)
    return harvestIncome(p, harvest, biomass) - costs + stocking
  }
}

function stockOf(p: Parameters, { volume, biomass, substrate }: Broth): number {
  return bookValue(p, volume, volume * biomass, volume * substrate)
}
