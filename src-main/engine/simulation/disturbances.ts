/** Drives the disturbance and health tags: a base or recorded value, its wander, then process faults. */
import type { Scenario } from '#shared/scenario'
import { clamp } from '../numerics/clamp'
import { Random, type RandomState } from '../numerics/random'
import type { Values } from '../plants/model'
import { slotOf, type Plant } from '../plants/plant'
import { strength, type ActiveFault } from './faults'

export interface DisturbanceState {
  wander: { z: number; random: RandomState }[]
}

interface Wanderer {
  slot: number
  sigma: number
  everySeconds: number
  /** What is left of z after one update, and the noise that keeps its variance at 1. */
  decay: number
  kick: number
  z: number
  factor: number
  random: Random
}

export class Disturbances {
  private readonly driven: { slot: number; base: number; low: number; high: number }[]
  private readonly wanderers: Wanderer[]
  private readonly records: { slot: number; seconds: number[]; values: number[]; row: number }[]

  constructor(plant: Plant, scenario: Scenario, seed: number, state?: DisturbanceState) {
    this.driven = []
    plant.tags.forEach(({ id, role, nominal, range }, slot) => {
      if (role !== 'disturbance' && role !== 'health') return
      this.driven.push({ slot, base: scenario.start[id] ?? nominal, low: range[0], high: range[1] })
    })
    this.records = scenario.recorded.map(({ tag, seconds, values }) => {
      return { slot: slotOf(plant, tag), seconds, values, row: 0 }
    })
    this.wanderers = scenario.wander.map(({ tag, sigma, hours, everyMinutes }, i) => {
      const everySeconds =
        Math.max(Math.round((60 * everyMinutes) / plant.scanSeconds), 1) * plant.scanSeconds
      const decay = Math.exp(-everySeconds / (3600 * hours))
      const saved = state?.wander[i]
      const random = saved ? new Random(saved.random) : Random.stream(seed, `wander ${tag}`)
      const z = saved ? saved.z : random.normal()
      const [kick, factor] = [Math.sqrt(1 - decay * decay), Math.exp(sigma * z)]
      return { slot: slotOf(plant, tag), sigma, everySeconds, decay, kick, z, factor, random }
    })
  }

  get state(): DisturbanceState {
    return { wander: this.wanderers.map(({ z, random }) => ({ z, random: random.state })) }
  }

  /** Once a scan. */
  wander(seconds: number): void {
    for (const wanderer of this.wanderers) {
      if (seconds % wanderer.everySeconds !== 0) continue
      wanderer.z = wanderer.decay * wanderer.z + wanderer.kick * wanderer.random.normal()
      wanderer.factor = Math.exp(wanderer.sigma * wanderer.z)
    }
  }

  write(truth: Values, faults: readonly ActiveFault[], seconds: number): void {
    for (const { slot, base } of this.driven) truth[slot] = base
    for (const record of this.records) {
      while (record.row + 1 < record.seconds.length && record.seconds[record.row + 1] <= seconds) record.row++
      truth[record.slot] = record.values[record.row]
    }
    for (const { slot, factor } of this.wanderers) truth[slot] *= factor
    for (const fault of faults) {
      if (fault.effect === 'shift') truth[fault.slot] += fault.size * strength(fault, seconds)
      if (fault.effect === 'scale') truth[fault.slot] *= 1 + (fault.size / 100) * strength(fault, seconds)
    }
    for (const { slot, low, high } of this.driven) truth[slot] = clamp(truth[slot], low, high)
  }
}
