import { useLocalStorage } from '@vueuse/core'
import { cloneDeep } from 'es-toolkit'
import { computed, shallowRef, type ComputedRef, type Ref } from 'vue'
import type { SaveOptions, SaveOutcome } from '#shared/ipc/catalogue'
import { parseJson } from '#shared/json'
import { scenarioSchema, type Scenario } from '#shared/scenario'
import { call } from '../bridge'

export function blankScenario(plant = 'flotation-bank'): Scenario {
  return scenarioSchema.parse({ id: 'my-scenario', title: 'My scenario', plant, hours: 8 })
}

/** Made on another screen, for the editor to take up when it opens. */
export const offeredDraft = shallowRef<Scenario | null>(null)

/** A new scenario's id is only a suggestion, which gets a number if it is taken when the scenario is saved. */
export type Source = 'new' | 'file' | 'saved'

interface Draft {
  draft: Ref<Scenario>
  /** The id under which it is saved, if it is. */
  origin: Ref<string | null>
  /** The file's text while it is being typed, until it has been checked and applied. */
  typed: Ref<string | null>
  isChanged: ComputedRef<boolean>
  /** Throws, and keeps the text, if it is not a valid scenario. */
  applyTyped: () => Promise<void>
  load: (scenario: Scenario, source: Source) => void
  save: (ifTaken?: SaveOptions['ifTaken']) => Promise<SaveOutcome>
}

/** The scenario being edited. It outlasts the screen and a restart, under a `name` that no other window uses. */
export function useDraft(name: string): Draft {
  const draft = useLocalStorage(`${name} draft`, blankScenario())
  const origin = useLocalStorage<string | null>(`${name} origin`, null)
  const suggestedId = useLocalStorage(`${name} suggested id`, origin.value === null ? draft.value.id : '')
  const loaded = useLocalStorage(`${name} loaded`, JSON.stringify(draft.value))
  const typed = useLocalStorage<string | null>(`${name} text`, null)

  function load(scenario: Scenario, source: Source): void {
    typed.value = null
    draft.value = cloneDeep(scenario)
    origin.value = source === 'saved' ? scenario.id : null
    suggestedId.value = source === 'new' ? scenario.id : ''
    loaded.value = JSON.stringify(scenario)
  }

  async function save(ifTaken?: SaveOptions['ifTaken']): Promise<SaveOutcome> {
    const outcome = await call('scenarios.save', {
      draft: draft.value,
      ifTaken: ifTaken ?? (draft.value.id === suggestedId.value ? 'number' : 'ask'),
      basedOn: origin.value === null ? undefined : JSON.parse(loaded.value),
    })
    if ('saved' in outcome) load(outcome.saved, 'saved')
    return outcome
  }

  return {
    draft,
    typed,
    origin,
    isChanged: computed(() => typed.value !== null || JSON.stringify(draft.value) !== loaded.value),
    applyTyped: async () => {
      if (typed.value === null) return
      draft.value = await call('scenarios.check', parseJson(typed.value))
      typed.value = null
    },
    load,
    save,
  }
}
