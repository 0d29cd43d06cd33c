import { useLocalStorage } from '@vueuse/core'
import { cloneDeep } from 'es-toolkit'
import { computed, type ComputedRef, type Ref } from 'vue'
import { scenarioSchema, type Scenario } from '#shared/scenario'
import { call } from '../bridge'

export function blankScenario(id: string, plant = 'flotation-bank'): Scenario {
  return scenarioSchema.parse({ id, title: 'My scenario', plant, hours: 8 })
}

interface Draft {
  draft: Ref<Scenario>
  /** The id under which it is saved, if it is. */
  origin: Ref<string | null>
  /** The file's text while it is being typed, until it has been checked and applied. */
  typed: Ref<string | null>
  isChanged: ComputedRef<boolean>
  /** Throws, and keeps the text, if it is not a valid scenario. */
  applyTyped: () => Promise<void>
  load: (scenario: Scenario, savedAs: string | null) => void
}

/** The scenario being edited. It outlasts the screen, and a restart. */
export function useDraft(): Draft {
  const draft = useLocalStorage('editor draft', blankScenario('my-scenario'))
  const origin = useLocalStorage<string | null>('editor origin', null)
  const loaded = useLocalStorage('editor loaded', JSON.stringify(draft.value))
  const typed = useLocalStorage<string | null>('editor text', null)
  return {
    draft,
    typed,
    origin,
    isChanged: computed(() => typed.value !== null || JSON.stringify(draft.value) !== loaded.value),
    applyTyped: async () => {
      if (typed.value === null) return
      draft.value = await call('scenarios.check', JSON.parse(typed.value))
      typed.value = null
    },
    load: (scenario, savedAs) => {
      typed.value = null
      draft.value = cloneDeep(scenario)
      origin.value = savedAs
      loaded.value = JSON.stringify(scenario)
    },
  }
}
