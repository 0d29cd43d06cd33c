import { formatNumber } from '#shared/format'
import type { LearningProgress } from '#shared/learning'
import type { Policy } from '#shared/policy'
import type { Selector } from '../../../engine/control/selector'
import { unseenSeeds } from '../../../engine/episodes/seeds'
import { pooled, trackingTrial } from '../../../engine/learning/q-learning/tracking-trial'
import { train, type Training } from '../../../engine/learning/q-learning/train'
import { plantOf } from '../../../engine/plants/registry'
import type { TaskContext } from '../../tasks'
import { outcomeOf, reporter, type Outcome } from './outcome'

const TRIALS = 10

export default function qLearn(
  training: Training & { selector: Selector },
  context: TaskContext<LearningProgress>,
): Outcome {
  const report = reporter(context)
  const fit = train(training, (done, changes) => report('Gathering operating data', done, changes))
  const outcome = outcomeOf(plantOf(training.scenario), fit, training.selector)
  if (training.problem.index) outcome.notes.push(trackingNote(training, outcome.policy))
  return outcome
}

/** The usual check scores profit, or a whole run with its approach to the target. This is the error that remains. */
function trackingNote({ scenario, problem, behaviour }: Training, policy: Policy): string {
  const [learned, before] = [policy, behaviour].map((controller) =>
    pooled(
      unseenSeeds(TRIALS).map((seed) =>
        trackingTrial({ scenario, seed, controller, mode: 'learned' }, problem),
      ),
    ),
  )
  return (
    `Once settled it holds the target to an RMS error of ${formatNumber(learned.settledError, 3)} on ${TRIALS} unseen seeds, ` +
    `against ${formatNumber(before.settledError, 3)} for "${behaviour.name}". ` +
    `Some loop is at a limit for ${formatNumber(100 * learned.atLimit)} % of the time.`
  )
}
