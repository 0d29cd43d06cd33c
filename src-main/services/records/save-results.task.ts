import { omit, pick } from 'es-toolkit'
import type { Attempt } from '#shared/attempt'
import { parseWith, UserError } from '#shared/errors'
import { RESULTS_FILE, resultsSchema } from '../../exchange/class-files'
import { writeRunFile } from '../../exchange/run-file'
import { Store } from '../../storage/store'
import { wholeRun } from '../exchange/whole-run'
import { listTrainees, traineeNamed } from './trainees'

/** An unfinished run stays behind, where it can be resumed. */
function runToSend({ run, result }: Attempt): number | null {
  return result && run
}

export default async function saveResults(job: {
  dataDir: string
  file: string
  trainee?: string
}): Promise<number> {
  using store = new Store(job.dataDir)
  store.runs.settleOrphans()
  // One view of the database throughout. Closing the store ends it.
  store.db.exec('BEGIN')
  const trainees =
    job.trainee === undefined ? listTrainees({ store }) : [traineeNamed({ store }, job.trainee)]
  const attempts = trainees
    .flatMap(({ name }) => store.attempts.ofTrainee(name))
    .filter(({ doubt }) => doubt === null)
  if (attempts.length === 0) throw new UserError('There are no attempts to save yet.')
  const results = {
    ...RESULTS_FILE,
    roll: trainees.map((trainee) => pick(trainee, ['id', 'name', 'employeeNumber'])),
    attempts: attempts.map((each) => ({
      ...omit(each, ['run', 'doubt']),
      withRun: runToSend(each) !== null,
    })),
  }
  function* values(): Generator {
    yield parseWith(resultsSchema, results, 'The results')
    for (const run of attempts.map(runToSend))
      if (run !== null)
        yield* wholeRun(store, store.runs.summary(run), store.runs.open(run).samples.batches())
  }
  await writeRunFile(job.file, values())
  return attempts.length
}
