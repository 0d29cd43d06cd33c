/** Makes a double click on a button one click, so that nothing is injected or started twice. A `data-repeats` button opts out. */
export function ignoreSecondClicks(): void {
  let last: Element | null = null
  function filter(event: MouseEvent): void {
    const button = (event.target as Element).closest('button:not([data-repeats])')
    if (button && button === last && event.detail > 1) {
      event.preventDefault()
      event.stopPropagation()
    }
    last = button
  }
  addEventListener('click', filter, { capture: true })
}
