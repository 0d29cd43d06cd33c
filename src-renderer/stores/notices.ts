import { defineStore } from 'pinia'
import { ref } from 'vue'
import { messageOf } from '#shared/errors'

const SHOWN_MS = 7000

/** Short messages over any screen. A failure stays until it is dismissed, or the user moves on. */
export const useNotices = defineStore('notices', () => {
  const list = ref<{ text: string; isFailure: boolean }[]>([])

  function dismiss(text: string): void {
    list.value = list.value.filter((notice) => notice.text !== text)
  }

  function add(text: string, isFailure: boolean): void {
    dismiss(text)
    list.value = [...list.value.slice(-2), { text, isFailure }]
  }

  /** Takes null, as from a dialog that the user backed out of, and says nothing. */
  function tell(text: string | null): void {
    if (text === null) return
    add(text, false)
    setTimeout(dismiss, SHOWN_MS, text)
  }

  function fail(error: unknown): void {
    add(messageOf(error), true)
  }

  function dismissFailures(): void {
    list.value = list.value.filter(({ isFailure }) => !isFailure)
  }

  return { list, tell, fail, dismiss, dismissFailures }
})
