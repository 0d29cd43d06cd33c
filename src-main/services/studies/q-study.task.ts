import type { LearningProgress } from '#shared/learning'
import { runExperiments } from '../../studies/q-learning/experiments'
import { figuresOf, findingsOf } from '../../studies/q-learning/findings'
import { reportOf } from '../../studies/q-learning/report'
import { reporter } from '../learning/q-learning/outcome'
import type { TaskContext } from '../tasks'
import type { StudyResult } from './study'

export default function qStudy(
  { seed, gamma }: { seed: number; gamma: number },
  context: TaskContext<LearningProgress>,
): StudyResult {
  const results = runExperiments(seed, gamma, reporter(context))
  return { html: reportOf(results), figures: figuresOf(results), findings: findingsOf(results) }
}
