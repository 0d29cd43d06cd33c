import { freeingSpace } from '../../storage/disk-space'
import { Store } from '../../storage/store'

export default function deleteRun({ dataDir, run }: { dataDir: string; run: number }): void {
  using store = new Store(dataDir)
  freeingSpace(store.db, dataDir, () => store.runs.delete(run))
}
