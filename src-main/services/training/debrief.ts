import type { Debrief } from '#shared/debrief'
import type { Services } from '../services'

export function openDebrief(services: Services, run: number): Promise<Debrief> {
  return services.workers.run('debrief', { dataDir: services.store.dataDir, run })
}
