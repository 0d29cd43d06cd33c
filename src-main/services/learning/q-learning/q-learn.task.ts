import type { LearningProgress } from '#shared/learning'
import type { Selector } from '../../../engine/control/selector'
import { train, type Training } from '../../../engine/learning/q-learning/train'
import { plantOf } from '../../../engine/plants/registry'
import type { TaskContext } from '../../workers'
import { outcomeOf, reporter, type Outcome } from './outcome'

export default function qLearn(
  training: Training & { selector: Selector },
  context: TaskContext<LearningProgress>,
): Outcome {
  const report = reporter(context)
  const fit = train(training, (done, changes) => report('Gathering operating data', done, changes))
  return outcomeOf(plantOf(training.scenario), fit, training.selector)
}
