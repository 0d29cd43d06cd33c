import { writeBackup } from '../../storage/backup'
import { Store } from '../../storage/store'

export default function backup({ dataDir, file }: { dataDir: string; file: string }): void {
  using store = new Store(dataDir)
  writeBackup(store, file)
}
