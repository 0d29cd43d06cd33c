/** A rougher that shares no equation with the product's: recovery and mass pull are plain curves, behind a lag. */
import { Random } from '#main/engine/numerics/random'
import { BANK_TAGS } from './support'

export const USUAL = { 'froth.depth': 25, air: 1.3, collector: 25, frother: 20 }

/** `refractory` is the hidden ore: 0 as a rule, and more when the copper floats badly. */
export function steadyToy({ 'froth.depth': depth, air, collector, frother }, { rate, grade, refractory }) {
  const dose = collector / 25 / Math.sqrt(grade / 0.9)
  const drive =
    11 * dose ** 0.7 * (air / 1.3) ** 0.5 * (25 / depth) ** 0.6 * (750 / rate) * Math.exp(-refractory)
  const recovery = (0.98 * drive) / (1 + drive)
  const gangue = 0.035 * (air / 1.3) ** 1.4 * (25 / depth) ** 1.1 * (frother / 20) ** 0.6 * dose ** 0.3
  const pull = (recovery * grade) / 27 + gangue
  return {
    'concentrate.grade': (recovery * grade) / pull,
    'tail.grade': ((1 - recovery) * grade) / (1 - pull),
    'concentrate.flow': pull * rate,
  }
}

/** Its operators add collector when the tail is high, so that in the record more collector goes with a worse tail. */
export function toyRecord(days, seed) {
  const random = Random.stream(seed, 'toy')
  const keep = Math.exp(-5 / 420)
  const usualTail = steadyToy(USUAL, { rate: 750, grade: 0.9, refractory: 0 })['tail.grade']
  const [set, rows, refractory] = [{ ...USUAL }, [], []]
  let [swings, results] = [[0, 0, 0], null]
  for (let row = 0; row < 288 * days; row++) {
    swings = swings.map((swing) => keep * swing + Math.sqrt(1 - keep ** 2) * random.normal())
    const ore = {
      rate: 750 * Math.exp(0.05 * swings[0]),
      grade: 0.9 * Math.exp(0.1 * swings[1]),
      refractory: 0.4 * swings[2],
    }
    const steady = steadyToy(set, ore)
    results ??= steady
    for (const id in steady) results[id] += 0.5 * (steady[id] - results[id])
    const read = Object.entries({ 'feed.rate': ore.rate, 'feed.grade': ore.grade, ...results })
    const shown = Object.fromEntries(read.map(([id, value]) => [id, value * (1 + 0.015 * random.normal())]))
    for (const id in set)
      if (random.uniform() < 0.03) {
        const chase = id === 'collector' ? (shown['tail.grade'] / usualTail) ** 0.8 : 1
        set[id] = USUAL[id] * chase * Math.exp(0.08 * random.normal())
      }
    rows.push({ ...shown, ...set })
    refractory.push(ore.refractory)
  }
  return {
    seconds: Float64Array.from(rows, (_, row) => 300 * row),
    columns: Object.fromEntries(BANK_TAGS.map((id) => [id, Float64Array.from(rows, (row) => row[id])])),
    refractory,
  }
}
