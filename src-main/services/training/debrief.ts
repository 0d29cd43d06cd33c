import type { Debrief } from '#shared/debrief'
import type { Services } from '../services'
import type debrief from './debrief.task'

export function openDebrief(services: Services, run: number): Promise<Debrief> {
  return services.workers.run<typeof debrief>('debrief', { dataDir: services.store.dataDir, run })
}
