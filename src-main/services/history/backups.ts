import { replaceStore } from '../../storage/backup'
import type { Services } from '../services'
import type backup from './backup.task'
import type stage from './stage-backup.task'

export function backUp(services: Services, file: string): Promise<void> {
  return services.workers.run<typeof backup>('backup', { dataDir: services.store.dataDir, file })
}

/** Checks the backup first. `beforeReplacing` lets go of anything still writing. Returns where the old store is kept. */
export async function restore(
  services: Services,
  file: string,
  beforeReplacing?: () => void,
): Promise<string | null> {
  const staged = await services.workers.run<typeof stage>('stage-backup', { dataDir: services.dataDir, file })
  beforeReplacing?.()
  services.closeStore()
  return replaceStore(services.dataDir, staged)
}
