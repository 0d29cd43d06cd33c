import { useEventListener } from '@vueuse/core'

/** Single-key shortcuts, which stand aside while the user is typing or a dialog is open. */
export function useShortcuts(actions: Record<string, () => unknown>): void {
  useEventListener('keydown', (event) => {
    const key = event.key.toLowerCase()
    const typing = (event.target as Element).matches(
      'textarea, select:not(.number), input:not([type=checkbox], [type=range], [inputmode=decimal])',
    )
    // A number box has no use for letters, so they still work there.
    const inNumber = (event.target as Element).matches('[inputmode=decimal]') && !/^[a-z]$/.test(key)
    if (!Object.hasOwn(actions, key) || event.ctrlKey || event.metaKey || event.altKey) return
    if (typing || inNumber || document.querySelector('dialog[open]')) return
    event.preventDefault()
    actions[key]()
  })
}
