import { range } from 'es-toolkit'
import { formatNumber } from '#shared/format'
import type { LearningProgress, LearnRequest } from '#shared/learning'
import { EVOLUTION_METHODS } from '../../../engine/learning/evolution/methods'
import { genomeLength, networkPolicy } from '../../../engine/learning/evolution/problem'
import type { Plant } from '../../../engine/plants/plant'
import type { Job } from '../../job'
import type { Services } from '../../services'
import { designFor } from '../evolution/designs'
import type evolve from '../evolution/evolve.task'
import type runTrials from '../evolution/run-trials.task'
import { TrialBoard } from '../evolution/trial-board'
import type { Learned, LearningMethod } from '../method'

async function learn(
  { workers }: Services,
  plant: Plant,
  { method, seed, evaluations }: LearnRequest,
  job: Job<LearningProgress>,
): Promise<Learned> {
  const { episodes, evaluations: usual, ...problem } = designFor(plant)
  const attempt = { method, seed, episodes, budget: evaluations ?? usual, paperProtocol: false }
  const board = TrialBoard.open(genomeLength(problem))
  const shared = { problem, board: board.memory }
  // Whichever thread ends first, well or badly, releases the others.
  const close = (): void => board.close()
  const [{ genome, spent, curves }] = await Promise.all([
    workers.run<typeof evolve>('evolve', { ...shared, attempt }, job).finally(close),
    ...range(workers.count - 1).map(() => workers.run<typeof runTrials>('run-trials', shared).finally(close)),
  ])

  const { scenario, layout, neurons } = problem
  const shape = [layout.inputs.length, neurons, layout.outputs.length].join('-')
  const data = `A network of ${shape} units, evolved on ${formatNumber(spent)} episodes of ${scenario.id}, each of ${scenario.hours} h.`
  const notes = job.signal.aborted ? [data, 'Stopped early: this is the best network so far.'] : [data]
  return { policy: { ...networkPolicy(problem, genome), method, seed, data }, notes, curves }
}

export default EVOLUTION_METHODS.map(({ id, label, description }): LearningMethod => {
  const offer: LearningMethod['offer'] = (plant) => {
    return { id, label, description, usualEvaluations: designFor(plant).evaluations, choices: [] }
  }
  return { id, offer, learn }
})
