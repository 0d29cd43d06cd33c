import { chunk, maxBy, meanBy, range, sumBy, uniq } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { unseenSeeds } from '#main/engine/episodes/seeds'
import { EVOLUTION_METHODS } from '#main/engine/learning/evolution/methods'
import { assignCredit, randomWeights } from '#main/engine/learning/evolution/operators'
import { Sane } from '#main/engine/learning/evolution/sane'
import { Symbiotic } from '#main/engine/learning/evolution/symbiotic'
import { ranking } from '#main/engine/learning/search/optimiser'
import { Search } from '#main/engine/learning/search/search'
import { Random } from '#main/engine/numerics/random'

const SHAPE = { neurons: 4, neuronLength: 4 }
const stream = (purpose = '') => Random.stream(1, purpose)
const bowl = (genome) => -sumBy([...genome], (weight) => (weight - 0.5) ** 2)
const neuronsOf = (genome) => chunk([...genome], SHAPE.neuronLength)

/** Runs whole generations, and returns what was tried. */
function evolve(optimiser, generations, fitness = bowl) {
  const tried = []
  for (const last = optimiser.generation + generations; optimiser.generation < last;) {
    const candidates = optimiser.ask()
    optimiser.tell(candidates.map(fitness))
    tried.push(...candidates)
  }
  return tried
}

describe('the symbiotic algorithm', () => {
  test('fills each position from its own sub-population', () => {
    const symbiotic = new Symbiotic(SHAPE, stream())
    evolve(symbiotic, 5)
    expect(symbiotic.networks).toHaveLength(100)
    for (const network of symbiotic.networks) expect(network.map((i) => Math.floor(i / 80))).toEqual(range(4))
  })

  test('keeps its best twenty networks whole, and gives each an offspring with a quarter of its neurons changed', () => {
    const symbiotic = new Symbiotic({ ...SHAPE, neurons: 40 }, stream())
    const best = evolve(symbiotic, 1).sort((a, b) => bowl(b) - bowl(a))
    expect(symbiotic.ask().slice(0, 20)).toEqual(best.slice(0, 20))
    const { networks } = symbiotic
    const changed = sumBy(
      range(20),
      (i) => networks[20 + i].filter((neuron, j) => neuron !== networks[i][j]).length,
    )
    // Only the elite among its neurons have children to point to.
    expect(changed / 800).toBeGreaterThan(0.12)
    expect(changed / 800).toBeLessThan(0.28)
  })

  test('puts a child in the sub-population of the parent that gave it most genes, in place of a poor neuron', () => {
    const symbiotic = new Symbiotic({ neurons: 4, neuronLength: 9 }, stream())
    symbiotic.neurons.forEach((neuron, i) => neuron.fill(i))
    const unused = range(320).filter((i) => !symbiotic.networks.flat().includes(i))
    evolve(symbiotic, 1)
    const children = range(320).filter((i) => !symbiotic.neurons[i].includes(i))
    expect(children.length).toBeGreaterThan(100)
    expect(unused.filter((i) => children.includes(i)).length / unused.length).toBeGreaterThan(0.7)
    for (const i of children)
      expect(Math.floor(Math.round(symbiotic.neurons[i].toSorted()[4]) / 80)).toBe(Math.floor(i / 80))
  })

  test('shares fitness, so that sub-populations take up different niches', () => {
    const jobs = range(4).map((i) => range(4).map((j) => (i === j ? 1 : -1)))
    const distance = (neuron, job) => Math.hypot(...neuron.map((weight, i) => weight - job[i]))
    // A network earns for each job that any one of its neurons does, so a second neuron on a job adds nothing.
    const teamwork = (genome) =>
      -sumBy(jobs, (job) => Math.min(...neuronsOf(genome).map((each) => distance(each, job))))
    const symbiotic = new Symbiotic(SHAPE, stream())
    evolve(symbiotic, 150, teamwork)
    const jobOf = (neuron) => maxBy(range(4), (i) => -distance([...neuron], jobs[i]))
    const niches = neuronsOf(symbiotic.elite[0]).map(jobOf)
    expect(uniq(niches)).toHaveLength(4)
    // By chance, a quarter of the neurons would be in the niche of their sub-population.
    const atHome = symbiotic.neurons.filter((neuron, i) => jobOf(neuron) === niches[Math.floor(i / 80)])
    expect(atHome.length / 320).toBeGreaterThan(0.5)
    // The jobs are 2.8 apart, so leaving one undone would cost more than this.
    expect(teamwork(symbiotic.elite[0])).toBeGreaterThan(-1)
  })
})

describe('SMNE', () => {
  test('follows each hundred networks with five swarm steps on the best twenty', () => {
    const smne = new Symbiotic(SHAPE, stream(), 5)
    const rounds = range(7).map(() => {
      const candidates = smne.ask()
      smne.tell(candidates.map(bowl))
      return candidates.length
    })
    expect(rounds).toEqual([100, 20, 20, 20, 20, 20, 100])
  })

  test("writes the swarm's best back into the genes", () => {
    const smne = new Symbiotic(SHAPE, stream(), 5)
    for (let generation = 0; generation < 5; generation++) {
      const tried = evolve(smne, 1)
      const best = maxBy(tried, bowl)
      if (generation === 0) expect(tried.indexOf(best)).toBeGreaterThanOrEqual(100)
      expect(smne.ask()[0]).toEqual(best)
    }
  })
})

test('SANE keeps its best blueprints, and fills the worst forty places with their children', () => {
  const sane = new Sane({ ...SHAPE, neurons: 12 }, stream())
  const before = structuredClone(sane.blueprints)
  sane.ask()
  sane.tell(range(100, 0, -1))
  expect(sane.blueprints.slice(0, 60)).toEqual(before.slice(0, 60))
  const inherited = sane.blueprints
    .slice(60)
    .flatMap((child) =>
      child.map((neuron, position) => before.slice(0, 20).some((parent) => parent[position] === neuron)),
    )
  // Half of the pointers to elite neurons, which most are, move on to a child.
  const share = inherited.filter(Boolean).length / inherited.length
  expect(share).toBeGreaterThan(0.5)
  expect(share).toBeLessThan(0.8)
})

test('SANE spares its elite neurons, replaces the worst 400, and mutates 4 % of the weights between', () => {
  const sane = new Sane({ neurons: 12, neuronLength: 20 }, stream())
  const before = structuredClone(sane.neurons)
  const ranked = ranking(assignCredit(sane.blueprints, range(100), 1000))
  sane.tell(range(100))
  const changed = (from, to) =>
    meanBy(
      ranked.slice(from, to),
      (n) => before[n].filter((weight, i) => weight !== sane.neurons[n][i]).length / 20,
    )
  expect(changed(0, 200)).toBe(0)
  expect(changed(200, 600)).toBeCloseTo(0.04, 2)
  expect(changed(600, 1000)).toBe(1)
})

describe('a search', () => {
  function search(method, budget, score, settings = {}) {
    const batches = []
    const evaluate = (trials) => {
      batches.push(trials)
      return trials.map(score)
    }
    const optimiser = method.create(SHAPE, stream())
    const run = new Search(
      optimiser,
      evaluate,
      { budget, episodes: 1, protocol: 'heats', ...settings },
      stream('s'),
    )
    while (run.isSearching) run.advance()
    return { winner: run.finish(), batches, trials: batches.flat() }
  }

  const random = stream()
  const luckiest = Math.max(...range(6000).map(() => bowl(randomWeights(16, random))))

  describe.each(EVOLUTION_METHODS)('by $label', (method) => {
    test('climbs far above the best of as many random tries', () => {
      expect(bowl(search(method, 6000, ({ genome }) => bowl(genome)).winner)).toBeGreaterThan(luckiest / 5)
    })

    test('stays within any budget, the re-scoring included, and spends nearly all of it', () => {
      for (const [budget, episodes] of [
        [1, 1],
        [2, 6],
        [7, 1],
        [150, 1],
        [1234, 6],
      ]) {
        const { trials, winner } = search(method, budget, ({ genome }) => bowl(genome), { episodes })
        expect(trials.length).toBeLessThanOrEqual(budget)
        expect(trials.length).toBeGreaterThan(0.85 * budget)
        expect(winner).toHaveLength(16)
      }
    })
  })

  const [smne] = EVOLUTION_METHODS
  const lucky = ({ genome, seed }) => bowl(genome) + 5 * Random.stream(seed, '').normal()

  test('gives a generation one start, clear of the seeds that policies are judged on', () => {
    const { batches, trials } = search(smne, 3000, lucky)
    expect(
      uniq(
        batches
          .slice(0, 6)
          .flat()
          .map(({ seed }) => seed),
      ),
    ).toHaveLength(1)
    expect(batches[6][0].seed).not.toBe(batches[0][0].seed)
    expect(trials.every(({ seed }) => seed > 1000 && seed < unseenSeeds(1)[0])).toBe(true)
  })

  test('picks the finalist that does best when re-scored, not the last champion', () => {
    const { batches, winner } = search(smne, 3000, lucky)
    expect(bowl(winner)).toBe(Math.max(...batches.at(-2).map(({ genome }) => bowl(genome))))
    const fickle = ({ genome, seed }) => (seed === batches[0][0].seed ? 1 : -1) * bowl(genome)
    const short = search(smne, 400, fickle)
    expect(bowl(short.winner)).toBe(Math.min(...short.batches.at(-2).map(({ genome }) => bowl(genome))))
  })

  test("under the paper's protocol each evaluation has its own start, and the luckiest wins", () => {
    const { trials, winner } = search(smne, 1000, lucky, { protocol: 'paper' })
    expect(uniq(trials.map(({ seed }) => seed))).toHaveLength(1000)
    expect(winner).toBe(maxBy(trials, lucky).genome)
  })
})
