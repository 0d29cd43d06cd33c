/** Recalls the cases that are like the present readings, and blends what they hold. */
import { clamp } from '../../numerics/clamp'
import type { Values } from '../../plants/model'
import { slotOf, type Plant } from '../../plants/plant'
import type { Case } from './knowledge'

interface Feature {
  slot: number
  /** The distinct values that the cases have, rising. */
  levels: number[]
  /** Which of those each case has. */
  levelOf: number[]
  /** How like each level the present reading is, from 0 to 1. */
  likeness: Float64Array
}

export class CaseBase {
  /** The blend from the last recall, by slot: set-points and expected readings alike. */
  readonly blend: Values
  private readonly features: Feature[]
  private readonly slots: number[]
  private readonly contents: number[][]

  /** Every case holds each of `ids`. */
  constructor(
    private readonly cases: readonly Case[],
    ids: readonly string[],
    plant: Plant,
  ) {
    this.blend = new Float64Array(plant.tags.length)
    this.slots = ids.map((id) => slotOf(plant, id))
    this.contents = cases.map(({ when, set, expect }) => ids.map((id) => set[id] ?? when[id] ?? expect[id]))
    this.features = Object.keys(cases[0].when).map((id) => {
      const levels = [...new Set(cases.map(({ when }) => when[id]))].sort((a, b) => a - b)
      const levelOf = cases.map(({ when }) => levels.indexOf(when[id]))
      return { slot: slotOf(plant, id), levels, levelOf, likeness: new Float64Array(levels.length) }
    })
  }

  /** Fills `blend`, and returns the closest case. Where no case is like the readings, the blend is NaN. */
  recall(readings: Values): Case {
    const { blend, slots, features, contents } = this
    for (const feature of features) compare(feature, readings[feature.slot])
    for (const slot of slots) blend[slot] = 0
    let [total, greatest, closest] = [0, 0, 0]
    for (let i = 0; i < contents.length; i++) {
      let similarity = 1
      for (const { likeness, levelOf } of features) similarity *= likeness[levelOf[i]]
      if (similarity === 0) continue
      for (let j = 0; j < slots.length; j++) blend[slots[j]] += similarity * contents[i][j]
      total += similarity
      if (similarity > greatest) [greatest, closest] = [similarity, i]
    }
    for (const slot of slots) blend[slot] /= total
    return this.cases[closest]
  }
}

/** Likeness falls in a straight line from 1 at a level to 0 at its neighbours, so a grid of cases interpolates. */
function compare({ levels, likeness }: Feature, reading: number): void {
  const value = clamp(reading, levels[0], levels[levels.length - 1])
  let upper = 0
  while (levels[upper] < value) upper++
  likeness.fill(0)
  likeness[upper] = upper > 0 ? (value - levels[upper - 1]) / (levels[upper] - levels[upper - 1]) : 1
  if (upper > 0) likeness[upper - 1] = 1 - likeness[upper]
}
