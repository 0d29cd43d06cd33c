/** The fermenter's balances, integrated over one sample at a time. */
import type { Tag } from '#shared/plant'
import type { Random } from '../../numerics/random'
import { slotsOf, type Dynamics, type Values } from '../plant'
import {
  affinity,
  bookValue,
  cellYield,
  DILUTE_STRENGTH,
  effluentCost,
  feedCost,
  FULL_FLOW,
  harvestIncome,
  head,
  overflow,
  permeability,
  STRONG_STRENGTH,
  vesselCost,
} from './equations'

export const SAMPLE_HOURS = 0.25
const SWING_HOURS = 50

const TAGS = {
  volume: 'volume',
  biomass: 'biomass',
  substrate: 'substrate',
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

export interface Broth {
  volume: number
  biomass: number
  substrate: number
  /** Of the swing in the kinetics, in radians. */
  phase: number
  /** $/h over the last sample; NaN before the first. */
  profit: number
}

export class BioreactorDynamics implements Dynamics<Broth> {
  private readonly at: Record<keyof typeof TAGS, number>

  /** `swing` is the amplitude of the slow sine in the growth rate, as a share of it. */
  constructor(
    tags: readonly Tag[],
    private readonly swing: number,
  ) {
    this.at = slotsOf({ tags }, TAGS)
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

  /** Classical Runge–Kutta, with the running profit as a fourth state. */
  step(broth: Broth, values: Values): number {
    const { at } = this
    const strong = FULL_FLOW.strong * 0.01 * values[at.strongValve]
    const dilute = FULL_FLOW.dilute * 0.01 * values[at.diluteValve]
    const harvestAtFullHead = FULL_FLOW.harvest * 0.01 * values[at.harvestValve]
    const permeateAtFullHead = this.permeateCapacity(values)
    const inflow = strong + dilute
    const supply = strong * values[at.strength] + dilute * DILUTE_STRENGTH
    const activity = this.activity(broth, values)
    let { volume, biomass, substrate } = broth
    let earned = -bookValue(volume, volume * biomass, volume * substrate)

    for (let left = SAMPLE_HOURS; left > 0;) {
      let v = volume
      let x = biomass
      let s = substrate
      let hours = left
      const v0 = v
      const x0 = x
      const s0 = s
      for (let stage = 0; stage < 4; stage++) {
        const available = s > 0 ? s : 0
        const harvest = harvestAtFullHead * head(v)
        const permeate = permeateAtFullHead * head(v) * permeability(x)
        const outflow = harvest + permeate + overflow(v)
        // Grouped so that the least arithmetic waits on the table behind `affinity`.
        const perVolume = 1 / v
        const activeCells = activity * x
        const eaters = activeCells / cellYield(available)
        const keenness = affinity(available)
        const growth = keenness * (activeCells * available)
        const dv = inflow - outflow
        const dx = growth - (inflow - permeate) * perVolume * x
        const ds = (supply - inflow * s) * perVolume - keenness * (eaters * available)
        if (stage === 0) {
          // A starved culture or an overflow is stiff: take two steps for each time constant.
          const fastest = inflow * perVolume + keenness * eaters + (v > 8 ? 8 * (v - 8) : 0)
          if (2 * fastest * left > 1) hours = left / Math.ceil(2 * fastest * left)
        }
        const weight = hours * (stage === 0 || stage === 3 ? 1 / 6 : 1 / 3)
        volume += weight * dv
        biomass += weight * dx
        substrate += weight * ds
        earned +=
          weight *
          (harvestIncome(harvest, x) - effluentCost(outflow, permeate, available) - vesselCost(growth, v))
        const reach = stage < 2 ? hours / 2 : hours
        v = v0 + reach * dv
        x = x0 + reach * dx
        s = s0 + reach * ds
      }
      if (substrate < 0) substrate = 0
      left -= hours
    }

    earned += bookValue(volume, volume * biomass, volume * substrate)
    values[at.volume] = broth.volume = volume
    values[at.biomass] = broth.biomass = biomass
    values[at.substrate] = broth.substrate = substrate
    broth.phase += (2 * Math.PI * SAMPLE_HOURS) / SWING_HOURS
    return (broth.profit = earned / SAMPLE_HOURS - feedCost(strong, dilute))
  }

  scan(broth: Broth, values: Values): void {
    const { at } = this
    const { volume, biomass, substrate } = broth
    const activity = this.activity(broth, values)
    values[at.strong] = FULL_FLOW.strong * 0.01 * values[at.strongValve]
    values[at.dilute] = FULL_FLOW.dilute * 0.01 * values[at.diluteValve]
    values[at.harvest] = FULL_FLOW.harvest * 0.01 * values[at.harvestValve] * head(volume)
    values[at.permeate] = this.permeateCapacity(values) * head(volume) * permeability(biomass)
    values[at.overflow] = overflow(volume)
    values[at.activity] = 100 * activity
    values[at.growth] = activity * affinity(substrate) * substrate * biomass * volume
    values[at.profit] = Number.isNaN(broth.profit)
      ? this.profitRate(values, values[at.strength])
      : broth.profit
  }

  /** The feed's strength is not measured, so the books take it to be as ordered. */
  derive(shown: Values): void {
    shown[this.at.profit] = this.profitRate(shown, STRONG_STRENGTH)
  }

  /** The change in stock comes from the metered flows: differencing the readings would magnify their noise. */
  private profitRate(values: Values, strength: number): number {
    const { at } = this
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
    const stocking = bookValue(
      strong + dilute - outflow,
      growth - (outflow - permeate) * biomass,
      strong * strength + dilute * DILUTE_STRENGTH - growth / cellYield(substrate) - outflow * substrate,
    )
    const costs =
      feedCost(strong, dilute) +
      effluentCost(outflow, permeate, substrate) +
      vesselCost(growth / volume, volume)
    return harvestIncome(harvest, biomass) - costs + stocking
  }

  private permeateCapacity(values: Values): number {
    return FULL_FLOW.permeate * 1e-4 * values[this.at.permeateValve] * (100 - values[this.at.fouling])
  }

  /** The growth rate as a share of its normal value. */
  private activity({ phase }: Broth, values: Values): number {
    const vigour = 0.01 * values[this.at.vigour]
    return this.swing === 0 ? vigour : vigour * (1 + this.swing * Math.sin(phase))
  }
}
