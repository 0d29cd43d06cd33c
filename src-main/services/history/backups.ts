/** Backing up, restoring and setting aside the whole store. Each says in `text` what it did. */
import { counted } from '#shared/format'
import { replaceStore, setStoreAside } from '../../storage/replacing'
import { UNATTENDED, type Job } from '../job'
import type { Services } from '../services'

interface Replacement {
  /** Where the old store is, or null if there was none. */
  kept: string | null
  text: string
}

export async function backUp(
  services: Services,
  file: string,
  job?: Job,
): Promise<{ runs: number; text: string }> {
  const { dataDir } = services.store
  const runs = await services.writing(file, () => services.workers.run('backup', { dataDir, file }, job))
  return { runs, text: `Backed up ${counted(runs, 'run')} to ${file}.` }
}

/** Checks the backup first. `beforeReplacing` lets go of anything still writing. */
export function restore(
  services: Services,
  file: string,
  { job = UNATTENDED, beforeReplacing }: { job?: Job; beforeReplacing?: () => void } = {},
): Promise<Replacement & { runs: number }> {
  const { dataDir, workers } = services
  return services.inWorkspace(async (workspace) => {
    const staged = workspace.file('sqlite')
    const runs = await workers.run('stage-backup', { dataDir, file, staged })
    job.signal.throwIfAborted()
    beforeReplacing?.()
    services.closeStore()
    const kept = replaceStore(dataDir, staged)
    return { runs, kept, text: `Restored ${counted(runs, 'run')} from ${file}.${whereKept(kept)}` }
  })
}

export function setAside(services: Services): Replacement {
  services.closeStore()
  const kept = setStoreAside(services.dataDir)
  return { kept, text: `Started an empty history.${whereKept(kept)}` }
}

function whereKept(kept: string | null): string {
  return kept ? ` The one that it replaced is kept as ${kept}.` : ''
}
