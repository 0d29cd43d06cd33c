import { useSessionStorage } from '@vueuse/core'
import { ref, type Ref } from 'vue'
import { useRun } from './run-context'

/** A choice on the live console that lasts for its shift, whichever tabs and screens are visited meanwhile. */
export function useShiftChoice<Value>(name: string, initial: Value): Ref<Value> {
  const { isLive, view } = useRun()
  const { run, createdAt } = view.summary
  return isLive ? useSessionStorage(`${name} ${run} ${createdAt}`, initial) : (ref(initial) as Ref<Value>)
}
