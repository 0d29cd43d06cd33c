/** What the Learn screen shows of a search. */
import { chunk, mean, meanBy, uniq } from 'es-toolkit'
import { findById } from '#shared/errors'
import type { LearningCurve, LearningProgress } from '#shared/learning'
import type { Genome } from '../../../engine/learning/evolution/optimiser'
import { genomeLength, networkPolicy, type Problem } from '../../../engine/learning/evolution/problem'
import type { Rollouts } from '../../../engine/learning/evolution/rollouts'
import type { Generation } from '../../../engine/learning/evolution/search'
import { plantOf } from '../../../engine/plants/registry'
import { measureRun } from '../../../engine/simulation/performance'
import { bundledScenario } from '../../scenarios'

const MOST_POINTS = 200
/** Episodes are shown on one seed, so that only the network changes from one to the next. */
const SHOWN_SEED = 1

export class Curves {
  private readonly points: Omit<Generation, 'seeds'>[] = []

  constructor(
    private readonly problem: Problem,
    private readonly rollouts: Rollouts,
  ) {}

  add({ seeds, ...generation }: Generation): void {
    const { bestSteadyProfit, tracking } = plantOf(this.problem.scenario)
    // Raw profit would mostly show each generation's luck with the feed.
    const idle = new Float64Array(genomeLength(this.problem))
    const zero =
      bestSteadyProfit || tracking ? 0 : mean(seeds.map((seed) => this.rollouts.run({ genome: idle, seed })))
    const shown = (fitness: number): number => (fitness - zero) / (bestSteadyProfit ?? 1)
    this.points.push({ ...generation, best: shown(generation.best), mean: shown(generation.mean) })
  }

  get all(): LearningCurve[] {
    const { bestSteadyProfit, tracking } = plantOf(this.problem.scenario)
    const groups = chunk(this.points, Math.ceil(this.points.length / MOST_POINTS))
    const x = groups.map((group) => group[group.length - 1].spent)
    const line = (label: string, key: 'best' | 'mean' | 'diversity'): LearningCurve['series'][number] => {
      return { label, x, y: groups.map((group) => meanBy(group, (point) => point[key])) }
    }
    const unit = bestSteadyProfit
      ? 'episode score'
      : tracking
        ? 'minus the tracking error'
        : '$/h over constant set-points'
    return [
      {
        title: `Fitness (${unit})`,
        xLabel: 'Episodes',
        series: [line('Best', 'best'), line('Mean', 'mean')],
      },
      { title: 'Diversity', xLabel: 'Episodes', series: [line('Spread of the weights', 'diversity')] },
    ]
  }
}

/** The plant's headline values and the network's moves, over the whole of its scenario. */
export function episodeOf(problem: Problem, genome: Genome): NonNullable<LearningProgress['episode']> {
  const scenario = bundledScenario(problem.scenario.id)
  const { tags, display } = plantOf(scenario)
  const controller = networkPolicy(problem, genome)
  const traced = uniq(['profit', ...display.headline, ...controller.tags.writes])
  const { traces } = measureRun({ scenario, seed: SHOWN_SEED, controller, mode: 'learned' }, traced)
  return traced.map((id, i) => {
    const { label, unit } = findById(tags, id, 'tag')
    return { label, unit, trace: traces[i] }
  })
}
