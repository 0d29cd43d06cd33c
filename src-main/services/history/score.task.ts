import { Store } from '../../storage/store'
import { scoreFinishedRun } from '../training/score-run'

export default function score({ dataDir, run }: { dataDir: string; run: number }): void {
  using store = new Store(dataDir)
  scoreFinishedRun(store, run)
}
