import { useDark, useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'

/** What this computer remembers between launches. */
export const usePreferences = defineStore('preferences', () => ({
  dark: useDark({ disableTransition: false }),
  welcomed: useLocalStorage('welcomed', false),
  /** Whose name goes on new shifts; null for nobody's. */
  trainee: useLocalStorage<string | null>('trainee', null),
}))
