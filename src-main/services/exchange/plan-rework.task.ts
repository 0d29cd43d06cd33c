import type { Stretch } from '#shared/rework'
import { Store } from '../../storage/store'
import { planRework, type Rework } from './rework-plan'

export default function planReworkTask({ dataDir, ...stretch }: Stretch & { dataDir: string }): Rework {
  using store = new Store(dataDir)
  return planRework(store.runs.summary(stretch.run), store.runs.open(stretch.run), stretch)
}
