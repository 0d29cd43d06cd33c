import { ref, watch, type Ref } from 'vue'
import { useNotices } from './notices'

/**
 * The text of a box that edits something in the store. Every keystroke is saved, so that there is nothing
 * to lose when the window closes, and a change made elsewhere shows at once.
 */
export function useStoredText(stored: () => string, save: (text: string) => Promise<void>): Ref<string> {
  const text = ref(stored())
  let saving = 0

  watch(
    text,
    (typed) => {
      if (typed === stored() && saving === 0) return
      saving++
      void save(typed)
        .catch(useNotices().fail)
        .finally(() => saving--)
    },
    { flush: 'sync' },
  )
  // What comes back during a save is an echo of earlier typing. A space just typed may have been trimmed.
  watch(stored, (now) => {
    if (saving === 0 && now !== text.value.trim()) text.value = now
  })
  return text
}
