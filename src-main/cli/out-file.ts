import { accessSync, constants, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { UserError } from '#shared/errors'
import { refuseOwnDatabase } from '../services/files'

/** Refuses an `--out` now, rather than after minutes of work. */
export function checkOutFile(file: string, dataDir: string): void {
  accessSync(dirname(resolve(file)), constants.W_OK)
  if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`${file} is a folder. Give the name of a file.`)
  refuseOwnDatabase(dataDir, file)
}
