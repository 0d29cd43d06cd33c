import { chunk, range, sum } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { builtInPolicies } from '#main/engine/control/built-in'
import { Network } from '#main/engine/control/network'
import { createSupervisor } from '#main/engine/control/policies'
import { measureRun } from '#main/engine/episodes/measure'
import { designFor } from '#main/engine/learning/evolution/designs'
import { canRunDirectly } from '#main/engine/learning/evolution/direct-episode'
import { Networks } from '#main/engine/learning/evolution/networks'
import { networkPolicy } from '#main/engine/learning/evolution/problem'
import { Random } from '#main/engine/numerics/random'
import { tabulate } from '#main/engine/numerics/tabulate'
import { nominalValues } from '#main/engine/plants/plant'
import { Simulation } from '#main/engine/simulation/simulation'
import { getPlant } from '../support/plants'

const random = Random.stream(1, 'network')
const plant = getPlant('bioreactor')
const bundled = (id) => builtInPolicies(getPlant(id)).find(({ name }) => name === 'smne')

test('a table follows its function, and keeps its end values beyond it', () => {
  const tanh = tabulate(Math.tanh, -10, 10, 640)
  const errors = range(-1200, 1200).map((i) => Math.abs(tanh(i / 99) - Math.tanh(i / 99)))
  expect(Math.max(...errors)).toBeLessThan(2e-8)
  expect(tanh(NaN)).toBeNaN()
})

test.each([
  [1, 1, false],
  [3, 4, true],
  [7, 6, false],
])('a network with %i inputs and %i outputs gives the textbook result', (ins, outs, squashed) => {
  const inputs = plant.tags.slice(0, ins).map(({ id }) => ({ tag: id, centre: 3, scale: 40 }))
  const outputs = range(outs).map(() => ({ tag: 'valve.strong', centre: 50, scale: 9 }))
  const neurons = range(5).map(() => range(ins + 1 + outs).map(() => random.uniform(-1, 1)))
  const network = new Network(plant, { inputs, outputs, squashed }, 5).load(neurons.flat())
  const [values, signals, out] = [nominalValues(plant), network.blankSignals(), new Float64Array(outs)]
  network.sense(values, signals)
  network.respond(signals, out)
  const hidden = neurons.map((w) =>
    Math.tanh(w[ins] + sum(range(ins).map((i) => (w[i] * (values[i] - 3)) / 40))),
  )
  out.forEach((value, o) => {
    const total = sum(hidden.map((activation, j) => activation * neurons[j][ins + 1 + o]))
    expect(value).toBeCloseTo(50 + 9 * (squashed ? Math.tanh(total) : total), 5)
  })
})

test('a lagged input starts at its first reading, and covers 63 % of a step in its lag', () => {
  const scaling = { tag: 'volume', centre: 0, scale: 1 }
  const network = new Network(
    plant,
    { inputs: [{ ...scaling, lagPeriods: 6 }], outputs: [scaling], squashed: false },
    1,
  )
  const signals = network.blankSignals()
  for (const reading of [2, 3, 3, 3, 3, 3, 3]) network.sense(Float64Array.of(reading), signals)
  expect(signals[0]).toBeCloseTo(3 - Math.exp(-1), 12)
})

describe('networks', () => {
  test.each(['bioreactor', 'bioreactor-harsh', 'flotation-bank'])(
    'on %s the network may read all that intelligent control does',
    (id) => {
      const { tags } = builtInPolicies(getPlant(id)).find(({ name }) => name === 'intelligent')
      expect(designFor(getPlant(id)).layout.inputs.map(({ tag }) => tag)).toEqual(
        expect.arrayContaining(tags.reads),
      )
    },
  )

  test.each(['bioreactor', 'bioreactor-harsh'])(
    "on %s the short cut scores as the console's simulation does",
    (id) => {
      const problem = designFor(getPlant(id))
      expect(canRunDirectly(problem.scenario, problem.layout)).toBe(true)
      const networks = new Networks(problem)
      const untrained = range(networks.genomeLength).map(() => Math.round(random.uniform(-100, 100)) / 100)
      for (const seed of range(5)) {
        for (const genome of [bundled(id).law.neurons.flat(), untrained]) {
          const controller = networkPolicy(problem, genome)
          const { performance } = measureRun({
            scenario: problem.scenario,
            seed,
            controller,
            mode: 'learned',
          })
          expect(networks.run({ genome, seed })).toBeCloseTo(performance.episodeScore, 9)
        }
      }
    },
  )

  test('a disturbed scenario takes the whole simulation, and scores as it does', () => {
    const design = designFor(plant)
    const wander = [{ tag: 'feed.strength', sigma: 0.1, hours: 5, everyMinutes: 15 }]
    const scenario = { ...design.scenario, wander }
    const controller = bundled('bioreactor')
    const { performance } = measureRun({ scenario, seed: 3, controller, mode: 'learned' })
    const merit = new Networks({ ...design, scenario }).run({
      genome: controller.law.neurons.flat(),
      seed: 3,
    })
    expect(merit).toBeCloseTo(performance.episodeScore, 9)
  })
})

describe('the network law', () => {
  test('names the reading behind its largest move', () => {
    const layout = designFor(plant).layout
    // One neuron, which opens the harvest as the volume rises.
    const controller = networkPolicy({ ...designFor(plant), layout }, [1, 0, 0, 0, 0, 0, 1, 0])
    const { scenario } = designFor(plant)
    const spec = { scenario: { ...scenario, start: { volume: 4 } }, seed: 1, controller, mode: 'learned' }
    expect(new Simulation(spec, { watched: true }).advance(2).status.advice.reason).toMatch(
      /^Open harvest valve from \d+ to \d+ %, because volume has risen from 4\.\d\d to 4\.\d\d m³\.$/,
    )
  })

  test('refuses a policy whose weights or tags do not fit', () => {
    const policy = bundled('bioreactor')
    const law = { ...policy.law, neurons: chunk(policy.law.neurons.flat(), 6) }
    expect(() => createSupervisor({ ...policy, law }, plant)).toThrow('needs 8 weights in each neuron')
    const tags = { ...policy.tags, reads: ['volume'] }
    expect(() => createSupervisor({ ...policy, tags }, plant)).toThrow('lists other tags')
  })
})
