import { useWindowSize } from '@vueuse/core'
import { mapValues } from 'es-toolkit'
import { shallowRef, watch, type ShallowRef } from 'vue'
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
export function usePalette(): ShallowRef<Palette> {
  const preferences = usePreferences()
  const { width } = useWindowSize()
  const palette = shallowRef(readPalette())
  // Both change the computed style without Vue's knowing.
  watch([() => preferences.dark, width], () => (palette.value = readPalette()), { flush: 'post' })
  return palette
}

function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement)
  return {
    ...mapValues(VARIABLES, (name) => style.getPropertyValue(name)),
    fontSize: Math.round(0.85 * parseFloat(style.fontSize)),
  }
}
