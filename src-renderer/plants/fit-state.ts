/** Kept outside the screens, so that a fit or a verdict carries on while the user looks elsewhere. */
import { shallowRef } from 'vue'
import type { ListedPlant } from '#shared/ipc/plants'
import { useJob } from '../stores/job'
import { useNotices } from '../stores/notices'

export const fitting = useJob('fit.run')
/** What the last fit was of. */
export const fitted = shallowRef<{ plant: ListedPlant; run: number; record: string } | null>(null)

export const judging = useJob('verdict.run')
/** The plant as it was when the last verdict began. */
export const judged = shallowRef<ListedPlant | null>(null)

export async function fit(plant: ListedPlant, run: number, record: string): Promise<void> {
  fitted.value = { plant, run, record }
  const result = await fitting.run({ plant: plant.id, run })
  useNotices().tell(
    result && `The fit of “${plant.title}” is ${result.accepted ? 'ready to save' : 'refused'}.`,
  )
}

export async function judge(plant: ListedPlant): Promise<void> {
  judged.value = plant
  const result = await judging.run(plant.id)
  useNotices().tell(result && `The verdict on “${plant.title}” is ready.`)
}
