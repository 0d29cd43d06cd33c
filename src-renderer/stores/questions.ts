import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

interface Question {
  title: string
  detail: string
  /** The last is the usual one. */
  answers: readonly string[]
  settle(answer: number | null): void
}

/** A question that any code can put to the user, over any screen. */
export const useQuestions = defineStore('questions', () => {
  const open = shallowRef<Question | null>(null)

  function withdraw(): void {
    open.value?.settle(null)
  }

  /** Resolves to the position of the answer, or null if the user backed out. */
  function ask(title: string, detail: string, answers: readonly string[]): Promise<number | null> {
    withdraw()
    return new Promise((resolve) => {
      const settle = (answer: number | null): void => {
        open.value = null
        resolve(answer)
      }
      open.value = { title, detail, answers, settle }
    })
  }

  return { open, ask, withdraw }
})
