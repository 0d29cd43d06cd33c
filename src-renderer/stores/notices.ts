import { defineStore } from 'pinia'
import { ref } from 'vue'
import { messageOf } from '#shared/errors'

const SHOWN_MS = 7000

interface Notice {
  text: string
  isFailure?: boolean
  link?: { label: string; to: string }
}

/** Short messages over any screen. A failure stays until it is dismissed, or the user moves on. */
export const useNotices = defineStore('notices', () => {
  const list = ref<Notice[]>([])

  function dismiss(text: string): void {
    list.value = list.value.filter((notice) => notice.text !== text)
  }

  function add(notice: Notice): void {
    dismiss(notice.text)
    list.value = [...list.value.slice(-2), notice]
  }

  /** Takes null, as from a dialog that the user backed out of, and says nothing. */
  function tell(text: string | null): void {
    if (text === null) return
    add({ text })
    setTimeout(dismiss, SHOWN_MS, text)
  }

  /** Stays until it is followed or dismissed. */
  function offer(text: string, link: Notice['link']): void {
    add({ text, link })
  }

  function fail(error: unknown): void {
    add({ text: messageOf(error), isFailure: true })
  }

  /** On coming to a screen, failures are left behind, and so is any offer to go there. */
  function arriveAt(path: string): void {
    list.value = list.value.filter(({ isFailure, link }) => !isFailure && link?.to !== path)
  }

  function dismissFailures(): void {
    list.value = list.value.filter(({ isFailure }) => !isFailure)
  }

  return { list, tell, offer, fail, dismiss, dismissFailures, arriveAt }
})
