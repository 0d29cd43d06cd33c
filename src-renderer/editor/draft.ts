import { useLocalStorage } from '@vueuse/core'
import { cloneDeep } from 'es-toolkit'
import { computed, type ComputedRef, type Ref } from 'vue'
import { scenarioSchema, type Scenario } from '#shared/scenario'

export function blankScenario(id: string, plant = 'flotation-bank'): Scenario {
  return scenarioSchema.parse({ id, title: 'My scenario', plant, hours: 8 })
}

interface Draft {
  draft: Ref<Scenario>
  /** The id under which it is saved, if it is. */
  origin: Ref<string | null>
  isChanged: ComputedRef<boolean>
  load: (scenario: Scenario, savedAs: string | null) => void
}

/** The scenario being edited. It outlasts the screen, and a restart. */
export function useDraft(): Draft {
  const draft = useLocalStorage('editor draft', blankScenario('my-scenario'))
  const origin = useLocalStorage<string | null>('editor origin', null)
  const loaded = useLocalStorage('editor loaded', JSON.stringify(draft.value))
  return {
    draft,
    origin,
    isChanged: computed(() => JSON.stringify(draft.value) !== loaded.value),
    load: (scenario, savedAs) => {
      draft.value = cloneDeep(scenario)
      origin.value = savedAs
      loaded.value = JSON.stringify(scenario)
    },
  }
}
