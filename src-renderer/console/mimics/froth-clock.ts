import { createSharedComposable, useInterval, usePreferredReducedMotion } from '@vueuse/core'
import { ref, watch, type Ref } from 'vue'

const STEP_MS = 100
/** One timer for every cell, so that they all repaint together. */
const useBeat = createSharedComposable(() => useInterval(STEP_MS))

/** How far froth has moved, at `speed` drawing units a second of wall-clock time. */
export function frothClock(speed: () => number): Ref<number> {
  const travel = ref(0)
  const motion = usePreferredReducedMotion()
  watch(useBeat(), () => {
    if (motion.value !== 'reduce') travel.value += (speed() * STEP_MS) / 1000
  })
  return travel
}
