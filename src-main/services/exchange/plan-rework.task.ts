import type { Stretch } from '#shared/rework'
import type { Site } from '#shared/site'
import { plantFrom } from '../../engine/plants/registry'
import { Store } from '../../storage/store'
import { planRework, type Rework } from './rework-plan'

interface Planning {
  dataDir: string
  stretch: Stretch
  site: Site
}

export default function planReworkTask({ dataDir, stretch, site }: Planning): Rework {
  using store = new Store(dataDir)
  return planRework(store.runs.summary(stretch.run), store.runs.open(stretch.run), stretch, plantFrom(site))
}
