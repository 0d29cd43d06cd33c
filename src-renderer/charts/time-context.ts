/** The time that a set of plots share. A drag on any of them changes it for all. */
import { markRaw, shallowRef, type ShallowRef } from 'vue'
import { fitted, spanOf, type Stretch } from './stretch'

export interface TimeContext {
  /** Where the user has put the plots. While it is null, each shows what it would by itself. */
  held: ShallowRef<Stretch | null>
  /** What a drag has covered so far. */
  selection: ShallowRef<Stretch | null>
  /** Goes from what a plot has been showing to as much of `wanted` as there is. */
  move(shown: Stretch, wanted: Stretch): void
  release(): void
}

/** Smaller changes, as a share of the span, come from rounding. */
const UNNOTICED = 1e-6

export function timeContext(bounds: () => Stretch, shortest: () => number): TimeContext {
  const held = shallowRef<Stretch | null>(null)
  return markRaw({
    held,
    selection: shallowRef(null),
    move(shown, wanted) {
      // A young shift's plots reach past both of its ends, and must not jump when they are touched.
      const [first, last] = bounds()
      const next = fitted(wanted, [Math.min(first, shown[0]), Math.max(last, shown[1])], shortest())
      const hasMoved = next.some((end, i) => Math.abs(end - shown[i]) > UNNOTICED * spanOf(shown))
      if (hasMoved || held.value) held.value = next
    },
    release: () => (held.value = null),
  } satisfies TimeContext)
}

/** For plots that are drawn from a few hundred points of a whole run. */
export function wholeRunContext(seconds: () => number): TimeContext {
  return timeContext(
    () => [0, seconds()],
    () => seconds() / 100,
  )
}
