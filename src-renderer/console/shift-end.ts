import { watch } from 'vue'
import { useRouter } from 'vue-router'
import { useLive } from '../stores/live'
import { useNotices } from '../stores/notices'

/** When a shift ends, the console gives way to its debrief. Any other screen stays, and offers it. */
export function useShiftEnd(isMainWindow: () => boolean): void {
  const [router, live, notices] = [useRouter(), useLive(), useNotices()]
  watch(
    () => live.frame?.phase,
    (phase) => {
      if (phase !== 'ended' || !live.view || !isMainWindow()) return
      const { run, title } = live.view.summary
      const to = `/history/${run}/debrief`
      if (router.currentRoute.value.path === '/console') void router.push(to)
      else notices.offer(`The shift “${title}” has ended.`, { label: 'Open the debrief', to })
    },
    { flush: 'sync' },
  )
}
