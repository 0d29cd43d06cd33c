/** Tunes the numbers in a drafted controller by CMA-ES, on the plant's training scenario. */
import { median, range } from 'es-toolkit'
import { formatNumber } from '#shared/format'
import type { LearningCurve, LearningProgress, LearnRequest } from '#shared/learning'
import type { Policy } from '#shared/policy'
import type { Scenario } from '#shared/scenario'
import { CmaEs } from '../../../engine/learning/evolution/cma-es'
import { Random } from '../../../engine/numerics/random'
import type { Plant } from '../../../engine/plants/plant'
import type { Job } from '../../job'
import { bundledScenario } from '../../scenarios'
import type { Services } from '../../services'
import { FIRST_UNSEEN_SEED, type Learned } from '../method'
import { countGuesses, settle, type Draft } from './guesses'
import type scorePolicy from './score-policy.task'

/** People compare controllers on the seeds below this. */
const FIRST_TUNING_SEED = 1_000_000
/** Long enough that what a run leaves in the tanks counts for little. Episodes keep their own length. */
const RUN_HOURS = 48
const CURVE_POINTS = 200

export interface Tuning<Data> {
  method: string
  draft: Draft<Data>
  /** Changes to the plant's training scenario, for upsets that the controller must also meet. */
  scenario?: Partial<Scenario>
  /** Makes a controller of the draft, once its guesses are settled. */
  build(data: Data): Pick<Policy, 'tags' | 'law'>
}

/** Episodes are cheap, so they get the budget that evolution has. */
export function usualEvaluations(plant: Plant): number {
  return plant.bestSteadyProfit ? 30_000 : 4000
}

/** Spreads a budget of runs over candidates, seeds and generations, so that more budget means more of each. */
function planSearch(
  guesses: number,
  evaluations: number,
): Record<'population' | 'seeds' | 'generations', number> {
  const population = 8 + Math.floor(guesses / 2)
  const runsEach = evaluations / (population + 1)
  const seeds = Math.ceil(Math.sqrt(runsEach / guesses))
  return { population, seeds, generations: Math.max(Math.floor(runsEach / seeds), 1) }
}

function gainUnit({ bestSteadyProfit, tracking }: Plant): string {
  return bestSteadyProfit ? 'episode score' : tracking ? 'tracking error saved' : '$/h'
}

/**
 * Each generation meets new seeds, the same for all its candidates, so nothing is fitted to one ore.
 * The search's centre then jitters about the optimum, and the result is its mean over the last third.
 */
export async function tune<Data>(
  services: Services,
  plant: Plant,
  tuning: Tuning<Data>,
  request: LearnRequest,
  job: Job<LearningProgress>,
): Promise<Learned> {
  const training = { ...bundledScenario(plant.trainingScenario), ...tuning.scenario }
  const scenario = plant.bestSteadyProfit ? training : { ...training, hours: RUN_HOURS }
  const start = new Float64Array(countGuesses(tuning.draft))
  const { population, seeds, generations } = planSearch(
    start.length,
    request.evaluations ?? usualEvaluations(plant),
  )
  const search = new CmaEs({ mean: start, sigma: 1, population }, Random.stream(request.seed, 'tuning'))
  const random = Random.stream(request.seed, 'tuning seeds')
  const policyAt = (offsets: Float64Array, data = ''): Policy => ({
    format: 1,
    name: request.method,
    plant: plant.id,
    method: tuning.method,
    seed: request.seed,
    data,
    ...tuning.build(settle(tuning.draft, (i) => offsets[i])),
  })

  const centres: Float64Array[] = []
  const gains: number[] = []
  const curves = (): LearningCurve[] => {
    const x = range(0, gains.length, Math.ceil(generations / CURVE_POINTS))
    const series = [{ label: 'Median candidate', x, y: x.map((generation) => gains[generation]) }]
    return [{ title: `Gain over the first guess (${gainUnit(plant)})`, xLabel: 'Generation', series }]
  }
  while (centres.length < generations && !job.signal.aborted) {
    const trial = {
      scenario,
      seeds: range(seeds).map(() => FIRST_TUNING_SEED + random.index(FIRST_UNSEEN_SEED - FIRST_TUNING_SEED)),
    }
    const [baseline, ...scores] = await Promise.all(
      [start, ...search.ask()].map((offsets) =>
        services.workers.run<typeof scorePolicy>(
          'score-policy',
          { ...trial, controller: policyAt(offsets) },
          { signal: job.signal, progress: () => undefined },
        ),
      ),
    )
    if (job.signal.aborted) break
    search.tell(scores)
    centres.push(search.mean.slice())
    gains.push(median(scores) - baseline)
    job.progress({ stage: 'Tuning', done: centres.length / generations, curves: curves() })
  }
  if (centres.length === 0) job.signal.throwIfAborted()

  const late = centres.slice(Math.floor((2 * centres.length) / 3))
  const best = start.map((_, i) => late.reduce((sum, centre) => sum + centre[i], 0) / late.length)
  const runs = formatNumber(centres.length * (population + 1) * seeds)
  const data = `${start.length} numbers tuned on ${runs} simulated runs of ${tuning.scenario ? 'a variant of ' : ''}${scenario.id}, each of ${scenario.hours} h.`
  return { policy: policyAt(best, data), notes: [data], curves: curves() }
}
