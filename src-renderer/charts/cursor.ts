import { useEventListener } from '@vueuse/core'
import type { EChartsType } from 'echarts/core'
import type { ShallowRef } from 'vue'

let pointer: { chart: EChartsType | undefined; x: number; y: number } | undefined

export function trackPointer(
  box: Readonly<ShallowRef<HTMLElement | null>>,
  chart: () => EChartsType | undefined,
): void {
  useEventListener(
    box,
    'pointermove',
    ({ offsetX, offsetY }) => (pointer = { chart: chart(), x: offsetX, y: offsetY }),
  )
  useEventListener(box, 'pointerleave', () => (pointer = undefined))
}

/** ECharts keeps its cursor by position in the data, so after new data it would give one time with another's values. */
export function refreshCursor(): void {
  if (pointer?.chart && !pointer.chart.isDisposed())
    pointer.chart.dispatchAction({ type: 'updateAxisPointer', x: pointer.x, y: pointer.y })
}
