import { watch } from 'vue'
import { usePreferences } from '../stores/preferences'
import { useFallibleQuery } from '../stores/query'

/** Lets go of the chosen trainee if the store no longer has them, as after a restore. */
export function useKnownTrainee(isMainWindow: () => boolean): void {
  const preferences = usePreferences()
  const { result: names } = useFallibleQuery('trainees.list', () => (isMainWindow() ? undefined : null))
  watch(names, (known) => {
    if (known && !known.includes(preferences.trainee ?? '')) preferences.trainee = null
  })
}
