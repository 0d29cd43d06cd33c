import type { LearningProgress } from '#shared/learning'
import type { TaskContext } from '../../../workers'
import type { StudyResult } from '../../method'
import { reporter } from '../outcome'
import { runExperiments } from './experiments'
import { figuresOf, findingsOf } from './findings'
import { reportOf } from './report'

export default function qStudy(
  { seed, gamma }: { seed: number; gamma: number },
  context: TaskContext<LearningProgress>,
): StudyResult {
  const results = runExperiments(seed, gamma, reporter(context))
  return { html: reportOf(results), figures: figuresOf(results), findings: findingsOf(results) }
}
