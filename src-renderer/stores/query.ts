import { isEqual } from 'es-toolkit'
import { shallowRef, watch, type ShallowRef } from 'vue'
import { call, type CallName, type InputOf, type Result } from '../bridge'
import { useNotices } from './notices'

export type Query<Value> = ShallowRef<Value | null> & { reload: () => Promise<void> }

/**
 * The result of a call, fetched again whenever its input or `version` changes. A null input asks
 * nothing. One call is in flight at a time, so a fast scrubber cannot build a queue.
 */
export function useQuery<Name extends CallName>(
  name: Name,
  input: () => InputOf<Name> | null,
  version: () => unknown = () => 0,
): Query<Result<Name>> {
  const value = shallowRef(null) as ShallowRef<Result<Name> | null>
  let wanted = 0
  let loading: Promise<void> | undefined

  async function catchUp(): Promise<void> {
    for (let answered = 0; answered !== wanted;) {
      answered = wanted
      const asked = input()
      try {
        value.value = asked === null ? null : await call(name, ...([asked] as never))
      } catch (error) {
        useNotices().fail(error)
      }
    }
  }

  function reload(): Promise<void> {
    wanted++
    return (loading ??= catchUp().finally(() => (loading = undefined)))
  }

  watch([input, version], (now, before) => void (isEqual(now, before) || reload()), { immediate: true })
  return Object.assign(value, { reload })
}
