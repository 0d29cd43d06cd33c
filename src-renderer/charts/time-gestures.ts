/** Zooming and panning one plot, by pointer and by keyboard. */
import { useEventListener } from '@vueuse/core'
import { clamp } from 'es-toolkit'
import type { ShallowRef } from 'vue'
import { panned, timeAlong, zoomed, type Stretch } from './stretch'
import type { TimeContext } from './time-context'

export const GESTURES_HELP =
  'Drag across a trend to zoom in. Drag its time axis, or hold Shift and drag, to pan. Double-click to go back. On a trend, the arrow keys pan and zoom, and Home goes back.'

/** By key. */
export const STEPS = {
  ArrowLeft: (shown: Stretch): Stretch => panned(shown, -0.25),
  ArrowRight: (shown: Stretch): Stretch => panned(shown, 0.25),
  ArrowUp: (shown: Stretch): Stretch => zoomed(shown, 0.5),
  ArrowDown: (shown: Stretch): Stretch => zoomed(shown, 2),
}

/** Less than this many pixels is a click by an unsteady hand. */
const LEAST_DRAG = 6
const WHEEL_PIXELS_PER_DOUBLING = 300

type Part = Readonly<ShallowRef<HTMLElement | null>>

/** `area` is the part of `plot` inside its axes. */
export function useTimeGestures(plot: Part, area: Part, time: TimeContext, shown: () => Stretch): void {
  /** It keeps to what was shown as it began, though a live plot moves on under it. */
  let drag: { x: number; shown: Stretch; held: Stretch | null; pans: boolean } | undefined

  const frame = (): DOMRect => area.value?.getBoundingClientRect() ?? new DOMRect()
  const shareAt = (x: number): number => (x - frame().left) / frame().width
  const shareWithin = (x: number): number => clamp(shareAt(x), 0, 1)

  function endDrag(): void {
    drag = undefined
    time.selection.value = null
  }

  useEventListener(plot, 'pointerdown', ({ clientX, clientY, button, shiftKey, altKey }) => {
    const pans = button !== 0 || shiftKey || altKey || clientY > frame().bottom
    drag = { x: clientX, shown: shown(), held: time.held.value, pans }
  })
  useEventListener('pointermove', ({ clientX }) => {
    if (!drag) return
    const isFarEnough = Math.abs(clientX - drag.x) >= LEAST_DRAG
    if (!drag.pans) {
      const stretch = drag.shown
      const [from, to] = [drag.x, clientX]
        .map((x) => timeAlong(stretch, shareWithin(x)))
        .sort((a, b) => a - b)
      time.selection.value = isFarEnough && from < to ? [from, to] : null
    } else if (isFarEnough || time.held.value !== drag.held) {
      time.move(drag.shown, panned(drag.shown, shareAt(drag.x) - shareAt(clientX)))
    }
  })
  useEventListener('pointerup', () => {
    if (!drag) return
    if (time.selection.value) time.move(drag.shown, time.selection.value)
    endDrag()
  })
  useEventListener(['pointercancel', 'blur'], endDrag)
  useEventListener(plot, 'dblclick', () => time.release())
  // The plain wheel is left to scroll the page. A pinch on a touchpad arrives as Ctrl and the wheel.
  useEventListener(plot, 'wheel', (event) => {
    if (!event.ctrlKey) return
    event.preventDefault()
    const factor = 2 ** (event.deltaY / WHEEL_PIXELS_PER_DOUBLING)
    time.move(shown(), zoomed(shown(), factor, shareWithin(event.clientX)))
  })
  useEventListener(plot, 'keydown', (event) => {
    const { key } = event
    if (key === 'Escape' && drag) {
      time.held.value = drag.held
      endDrag()
    } else if (key === 'Home') time.release()
    else if (Object.hasOwn(STEPS, key)) time.move(shown(), STEPS[key as keyof typeof STEPS](shown()))
    else return
    event.preventDefault()
    event.stopPropagation()
  })
}
