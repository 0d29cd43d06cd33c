import type { RunSummary } from '#shared/run'
import type { Job } from '../job'
import type { Services } from '../services'
import type { BatchRun } from './batch-run.task'

/** Runs a whole shift on a worker thread and stores it. Progress is the share done. */
export async function runAndStore(
  services: Services,
  batch: BatchRun,
  job?: Job<number>,
): Promise<RunSummary> {
  const { runs, dataDir } = services.store
  return runs.summary(await services.workers.run('batch-run', { ...batch, dataDir }, job))
}
