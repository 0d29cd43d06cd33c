import { createEventHook } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { shallowRef, watch, type ShallowRef } from 'vue'
import { messageOf } from '#shared/errors'
import { call, listen, type CallName, type InputOf, type Result } from '../bridge'
import { useNotices } from './notices'

/** Null until there is an answer, and after a failure. */
export type Query<Value> = ShallowRef<Value | null>

const stale = createEventHook<{ names: string[] }>()
listen('stale', (names) => void stale.trigger({ names }))

/**
 * The result of a call, fetched again whenever its input, its `version` or the part of the store that it reads
 * changes. A null input asks nothing. One call is in flight at a time, so a fast scrubber cannot build a queue.
 */
export function useFallibleQuery<Name extends CallName>(
  name: Name,
  input: () => InputOf<Name> | null,
  version: () => unknown = () => 0,
): { result: Query<Result<Name>>; failure: ShallowRef<string | null> } {
  const result = shallowRef(null) as Query<Result<Name>>
  const failure = shallowRef<string | null>(null)
  let wanted = 0
  let loading: Promise<void> | undefined
  let readsStore = false

  async function catchUp(): Promise<void> {
    for (let answered = 0; answered !== wanted;) {
      answered = wanted
      const asked = input()
      try {
        const answer = asked === null ? null : await call(name, ...([asked] as never))
        // A change elsewhere in the store redraws nothing.
        if (!readsStore || !isEqual(answer, result.value)) result.value = answer
        failure.value = null
      } catch (error) {
        result.value = null
        failure.value = messageOf(error)
      }
    }
  }

  function ask(): void {
    wanted++
    loading ??= catchUp().finally(() => (loading = undefined))
  }

  watch([input, version], (now, before) => isEqual(now, before) || ask(), { immediate: true })
  stale.on(({ names }) => {
    if (!names.includes(name)) return
    readsStore = true
    ask()
  })
  return { result, failure }
}

/** The same, with any failure shown as a notice. */
export function useQuery<Name extends CallName>(
  ...question: Parameters<typeof useFallibleQuery<Name>>
): Query<Result<Name>> {
  const { result, failure } = useFallibleQuery(...question)
  watch(failure, (message) => message !== null && useNotices().fail(message))
  return result
}
