import { UserError } from '#shared/errors'
import { formatDuration } from '#shared/format'
import type { LearningProgress } from '#shared/learning'
import { isShown } from '#shared/plant'
import type { Selector } from '../../../engine/control/selector'
import type { EstimatorId } from '../../../engine/learning/q-learning/estimators'
import { fitGain } from '../../../engine/learning/q-learning/fit'
import type { Period } from '../../../engine/learning/q-learning/gather'
import type { Problem } from '../../../engine/learning/q-learning/problem'
import {
  recordedPeriods,
  spacingOf,
  tagsOf,
  withoutGaps,
  type PlantRecord,
  type Series,
} from '../../../engine/learning/q-learning/recorded'
import { slotOf, type Plant } from '../../../engine/plants/plant'
import { getPlant } from '../../../engine/plants/registry'
import { Store } from '../../../storage/store'
import type { StoredRun } from '../../../storage/stored-run'
import { faultedStretches } from '../../history/faulted'
import type { TaskContext } from '../../workers'
import { outcomeOf, reporter, type Outcome } from './outcome'

interface RunLearning {
  dataDir: string
  runs: number[]
  plant: string
  problem: Problem
  estimator: EstimatorId
  selector: Selector
}

/** Learns from what the operator was shown in stored or imported runs. No period spans two runs. */
export default function qLearnRuns(job: RunLearning, context: TaskContext<LearningProgress>): Outcome {
  using store = new Store(job.dataDir)
  const { problem, estimator } = job
  const plant = getPlant(job.plant)
  const report = reporter(context)
  const runs = job.runs.map((run) => store.runs.open(run))
  const periodSeconds = Math.max(...runs.map((run) => periodFor(plant, problem, run)))
  let total = 0
  const periods = runs.flatMap((run, i) => {
    report('Reading the runs', i / runs.length)
    const record = recordOf(plant, run)
    total += Math.floor(record.seconds / periodSeconds)
    const found = recordedPeriods(plant, problem, record, periodSeconds)
    checkProfitKnown(plant, problem, record, found, run.run)
    return found
  })
  const fit = fitGain(plant, problem, periods, {
    estimator,
    periodSeconds,
    checkpoint: () => report('Learning', 1),
  })
  fit.notes.unshift(
    `Used ${fit.usable} of ${total} periods of ${formatDuration(periodSeconds)}, skipping the start of each run and any gaps, faults and upsets.`,
  )
  return outcomeOf(plant, fit, job.selector)
}

function seriesOf(run: StoredRun, tags: readonly string[]): Map<string, Series> {
  const logged = tags.filter((tag) => run.details.channels.some(({ id }) => id === tag))
  const { seconds, values } = run.columns(logged)
  const all = logged.map((tag, i) => [tag, withoutGaps(seconds, values[i])] as const)
  return new Map(all.filter(([, series]) => series.values.length > 0))
}

/** The plant's usual period, unless the record is coarser than that. */
function periodFor(plant: Plant, problem: Problem, run: StoredRun): number {
  const { usual, range } = plant.supervisorMinutes
  let period = 60 * usual
  for (const [tag, series] of seriesOf(run, tagsOf(problem))) {
    period = Math.max(period, spacingOf(series))
    if (period <= 60 * range[1]) continue
    throw new UserError(
      `Run ${run.run} has ${tag} only every ${formatDuration(period)}. Learning needs it at least every ${formatDuration(60 * range[1])}.`,
    )
  }
  return period
}

function recordOf(plant: Plant, run: StoredRun): PlantRecord {
  const seconds = run.columns([]).seconds.at(-1) ?? 0
  const shown = plant.tags.filter(isShown).map(({ id }) => id)
  return { series: seriesOf(run, shown), seconds, faulted: faultedStretches(run) }
}

function checkProfitKnown(
  plant: Plant,
  problem: Problem,
  record: PlantRecord,
  periods: Period[],
  run: number,
): void {
  const profit = slotOf(plant, 'profit')
  const lacking = tagsOf(problem).filter((tag) => !record.series.has(tag))
  if (problem.objective !== 'profit' || lacking.length === 0 || periods.length === 0) return
  if (periods.some(({ after }) => Number.isFinite(after.mean[profit]))) return
  throw new UserError(
    `The profit of run ${run} cannot be worked out: it has no ${lacking.join(', ')}. Map those tags and import it again.`,
  )
}
