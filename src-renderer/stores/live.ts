import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { LiveFrame } from '#shared/live'
import { call, listen } from '../bridge'
import { useFallibleQuery } from './query'

/** The live shift, as every window sees it. */
export const useLive = defineStore('live', () => {
  const latest = shallowRef<LiveFrame | null>(null)
  const { result: view } = useFallibleQuery('runs.view', () => latest.value?.run ?? null)
  /** Null until the view of its run has arrived too. */
  const frame = computed(() => (latest.value?.run === view.value?.summary.run ? latest.value : null))
  const isLoading = computed(() => latest.value !== null && frame.value === null)

  function receive(next: LiveFrame | null): void {
    const previous = latest.value
    if (next && next.run === previous?.run) {
      // Keeping the old objects spares everything that shows them from redrawing.
      if (next.revision === previous.revision) next.moment.status = previous.moment.status
      if (next.revision === previous.revision && next.moment.seconds === previous.moment.seconds)
        next.moment = previous.moment
    }
    latest.value = next
  }

  listen('frame', receive)
  // Another role sees another frame, even of a frozen shift.
  const fetchFrame = async (): Promise<unknown> => (latest.value = await call('live.frame'))
  listen('clearance', () => void fetchFrame())
  void fetchFrame()
  return { frame, view, isLoading }
})
