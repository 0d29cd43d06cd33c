/** The experiment of Conradie, Miikkulainen and Aldrich (2002): each method, many times, on the same budget. */
import { range } from 'es-toolkit'
import type { LearningCurve, LearningProgress, StudyRequest } from '#shared/learning'
import { designFor, type Design } from '../../engine/learning/evolution/designs'
import { EVOLUTION_METHODS } from '../../engine/learning/evolution/methods'
import { bundledPlant } from '../../engine/plants/registry'
import { findingsOf } from '../../studies/smne/findings'
import { figuresOf, medianCurve, type MethodRuns } from '../../studies/smne/plan'
import type { Job } from '../job'
import type { Services } from '../services'
import type { Study, StudyResult } from './study'

const REPEATS = 20
const EVALUATIONS = 30_000

/** The study keeps to the paper's three sensors, which the harsh plant's usual network does not. */
function designOf(variant: string): Design {
  return variant === 'harsh'
    ? designFor(bundledPlant('bioreactor-harsh'), 'study-network.json')
    : designFor(bundledPlant('bioreactor'))
}

async function run(
  { workers }: Services,
  request: StudyRequest,
  job: Job<LearningProgress>,
): Promise<StudyResult> {
  const { repeats = REPEATS, evaluations: budget = EVALUATIONS, seed: firstSeed, choices } = request
  const problem = designOf(choices.variant)
  const settings = {
    budget,
    episodes: problem.episodes,
    protocol: choices.protocol === 'paper' ? 'paper' : 'heats',
  } as const
  const results = EVOLUTION_METHODS.map(({ id, label }): MethodRuns => ({ name: id, label, runs: [] }))
  const quiet = { signal: job.signal, progress: () => undefined }

  const queue = range(repeats).flatMap((repeat) => results.map((method) => ({ method, repeat })))
  const total = queue.length
  let finished = 0
  const work = async (): Promise<void> => {
    for (let next; (next = queue.shift());) {
      const attempt = { ...settings, method: next.method.name, seed: firstSeed + next.repeat }
      const outcome = await workers.run('study-run', { problem, attempt }, quiet)
      if (!outcome) return
      next.method.runs[next.repeat] = outcome
      job.progress({
        stage: `Run ${++finished} of ${total}`,
        done: finished / total,
        curves: [curveSoFar(results, budget)],
      })
    }
  }
  // If one lane fails, the others must not carry on unseen.
  await Promise.all(range(workers.count).map(work)).finally(() => queue.splice(0))
  job.signal.throwIfAborted()

  const figures = figuresOf(results)
  const html = await workers.run('smne-report', { problem, settings, results }, quiet)
  return {
    html,
    figures: { ...figures, ...choices, repeats, evaluations: budget },
    findings: findingsOf(figures, budget),
  }
}

function curveSoFar(results: readonly MethodRuns[], budget: number): LearningCurve {
  const series = results
    // Runs end out of order, and `filter` closes the gaps that those still going have left.
    .map((method) => ({ ...method, runs: method.runs.filter(Boolean) }))
    .filter(({ runs }) => runs.length > 0)
    .map((method) => medianCurve(method, budget))
  return { title: 'Median score on unseen starts', xLabel: 'Evaluations', series }
}

export default {
  offer: {
    id: 'smne',
    label: 'The SMNE paper',
    description:
      'Sets five ways of evolving a network against each other on the bioreactor. It takes a few minutes.',
    usualRepeats: REPEATS,
    usualEvaluations: EVALUATIONS,
    choices: [
      {
        id: 'variant',
        label: 'Bioreactor',
        options: [
          { id: 'plain', label: 'Plain' },
          { id: 'harsh', label: 'Harsh: late, noisy readings' },
        ],
      },
      {
        id: 'protocol',
        label: 'Scoring',
        options: [
          { id: 'common-starts', label: 'Common starts, and finalists re-scored' },
          { id: 'paper', label: "The paper's: a new start for each evaluation" },
        ],
      },
    ],
  },
  run,
} satisfies Study
