import { watch } from 'vue'
import type { TraineeRecord } from '#shared/records'
import { usePreferences } from '../stores/preferences'
import { useFallibleQuery, type Query } from '../stores/query'

/** Lets go of the chosen trainee if the store no longer has them, as after a restore. */
export function useKnownTrainee(isMainWindow: () => boolean): void {
  const preferences = usePreferences()
  const { result: names } = useFallibleQuery('trainees.list', () => (isMainWindow() ? undefined : null))
  watch(names, (known) => {
    if (known && !known.includes(preferences.trainee ?? '')) preferences.trainee = null
  })
}

export function useChosenRecord(): Query<TraineeRecord> {
  const preferences = usePreferences()
  return useFallibleQuery('records.trainee', () => preferences.trainee).result
}
