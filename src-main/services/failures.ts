import { UserError } from '#shared/errors'
import { explainStorageError } from '../storage/database'

const FILE_TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program has it open',
  ENOSPC: 'the disk is full',
}

/** Turns a cancellation, or a failure of the database or file system, into a UserError. Passes the rest through. */
export function explainFailure(error: unknown): unknown {
  if (!(error instanceof Error)) return error
  if (error.name === 'AbortError') return new UserError('Cancelled.')
  const { code = '', path = 'The file' } = error as NodeJS.ErrnoException
  return Object.hasOwn(FILE_TROUBLES, code)
    ? new UserError(`${path}: ${FILE_TROUBLES[code]}.`)
    : explainStorageError(error)
}
