import { UserError } from '#shared/errors'
import { explainFileError } from '../disk/troubles'
import { explainStorageError } from '../storage/failures'

/** Turns a cancellation, or a failure of the database or file system, into a UserError. Passes the rest through. */
export function explainFailure(error: unknown): unknown {
  if (error instanceof Error && error.name === 'AbortError') return new UserError('Cancelled.')
  return explainStorageError(explainFileError(error))
}
