import { UserError } from '#shared/errors'
import { writeThroughPartial } from '../../disk/partial-file'
import { writeBackup } from '../../storage/backup'
import { Store } from '../../storage/store'
import type { TaskContext } from '../tasks'

export default async function backup(
  { dataDir, file }: { dataDir: string; file: string },
  context: TaskContext,
): Promise<number> {
  using store = new Store(dataDir)
  return await writeThroughPartial(file, (partial) => {
    const runs = writeBackup(store.db, partial, file)
    if (context.isCancelled()) throw new UserError('Cancelled.')
    return runs
  })
}
