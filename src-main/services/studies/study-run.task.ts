import type { NetworkProblem } from '../../engine/learning/evolution/problem'
import type { Attempt } from '../../engine/learning/search/problem'
import { runOnce } from '../../studies/smne/one-run'
import type { StudyRun } from '../../studies/smne/plan'
import type { TaskContext } from '../tasks'

export default function studyRun(
  { problem, attempt }: { problem: NetworkProblem; attempt: Attempt },
  context: TaskContext,
): StudyRun | null {
  return runOnce(problem, attempt, () => context.isCancelled())
}
