/** Random shifts for the properties of a score: a lesson, a seed, faults that an instructor adds, and a trainee. */
import * as fc from 'fast-check'
import { faultPlanSchema } from '#shared/action'
import { bundledScenarios } from '#main/engine/plants/bundled'
import { plantOf } from '#main/engine/plants/registry'
import { drawScenario } from '#main/engine/simulation/draw'
import { acknowledgements, goodTrainee } from './trainees'

const share = fc.integer({ min: 0, max: 95 }).map((percent) => percent / 100)
const pick = (items, index) => items[index % items.length]

export const shifts = fc.noBias(
  fc
    .record({
      written: fc.constantFrom(...bundledScenarios().filter(({ lesson }) => lesson)),
      seed: fc.integer({ min: 1, max: 1e6 }),
      added: fc.array(fc.tuple(fc.nat(), share), { maxLength: 2 }),
      manner: fc.constantFrom('idle', 'attentive', 'good'),
      choice: fc.nat(),
      when: share,
    })
    .map(({ written, seed, added, manner, choice, when }) => {
      const scenario = drawScenario(written, seed)
      const plant = plantOf(scenario)
      const end = 60 * scenario.hours
      const injected = added.map(([kind, at]) => ({
        fault: pick(plant.faults, kind).id,
        atMinutes: Math.floor(at * end),
      }))
      const injections = injected.map(({ fault, atMinutes }) => [
        atMinutes,
        { type: 'inject', plan: faultPlanSchema.parse({ fault }) },
      ])
      const itemOf = ({ fault }) => plant.faults.find(({ id }) => id === fault).item
      const broken = [...scenario.faults, ...injected].filter(itemOf)
      const sound = plant.items.filter(({ id }) => broken.every((plan) => itemOf(plan) !== id))
      const mended = pick(broken, choice)
      const moves = { idle: [], attentive: acknowledgements(scenario), good: goodTrainee(written, seed, 0) }[
        manner
      ]
      const call = (item, from) => [from + 0.5 + when * (end - from - 1), { type: 'maintenance', item }]
      return {
        scenario,
        seed,
        injections,
        moves,
        rightCall: mended && call(itemOf(mended), mended.atMinutes),
        needlessCall: call(pick(sound, choice).id, 0),
      }
    }),
)
