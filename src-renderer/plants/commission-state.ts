/** Kept outside the screen, so that a commissioning carries on while the user looks elsewhere. */
import { shallowRef } from 'vue'
import type { ListedPlant } from '#shared/ipc/plants'
import { useJob } from '../stores/job'
import { useNotices } from '../stores/notices'

export const commissioning = useJob('commission.run')
/** The plant as it was when the last commissioning began. */
export const commissioned = shallowRef<ListedPlant | null>(null)

export async function commission(plant: ListedPlant): Promise<void> {
  commissioned.value = plant
  const result = await commissioning.run({ plant: plant.id })
  useNotices().tell(result && `The controllers of “${plant.title}” are commissioned.`)
}
