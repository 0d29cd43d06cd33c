import { useWindowSize } from '@vueuse/core'
import { mapValues } from 'es-toolkit'
import { computed, type ComputedRef } from 'vue'
import { usePreferences } from '../stores/preferences'

const VARIABLES = {
  ink: '--ink',
  muted: '--muted',
  line: '--line',
  grid: '--grid',
  band: '--band',
  raised: '--raised',
  accent: '--accent',
  high: '--alarm-high',
  medium: '--alarm-medium',
  low: '--alarm-low',
}
export type Palette = Record<keyof typeof VARIABLES, string> & { fontSize: number }

/** The theme's colours, for a canvas, which cannot use CSS variables. */
export function usePalette(): ComputedRef<Palette> {
  const preferences = usePreferences()
  const { width } = useWindowSize()
  return computed(() => {
    // Both change the computed style without Vue's knowing.
    void [preferences.dark, width.value]
    const style = getComputedStyle(document.documentElement)
    return {
      ...mapValues(VARIABLES, (name) => style.getPropertyValue(name)),
      fontSize: Math.round(0.85 * parseFloat(style.fontSize)),
    }
  })
}
