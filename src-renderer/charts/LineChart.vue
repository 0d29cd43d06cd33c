<script setup lang="ts">
/** Fills its box. Charts of one `group` share a cursor, and those of one `time` zoom and pan together. */
import { useResizeObserver } from '@vueuse/core'
import { LineChart } from 'echarts/charts'
import { GridComponent, MarkAreaComponent, MarkLineComponent, TooltipComponent } from 'echarts/components'
import { connect, init, use, type EChartsType } from 'echarts/core'
import { CanvasRenderer, SVGRenderer } from 'echarts/renderers'
import { mapValues } from 'es-toolkit'
import { computed, onBeforeUnmount, useTemplateRef, watch } from 'vue'
import { chartOption, insetsOf, type Chart } from './chart'
import { refreshCursor, trackPointer } from './cursor'
import { usePalette } from './palette'
import { shareAlong, type Stretch } from './stretch'
import type { TimeContext } from './time-context'
import { GESTURES_HELP, useTimeGestures } from './time-gestures'

use([
  LineChart,
  GridComponent,
  MarkAreaComponent,
  MarkLineComponent,
  TooltipComponent,
  CanvasRenderer,
  SVGRenderer,
])

const props = defineProps<{
  chart: Chart
  /** What it shows, for a screen reader. */
  label: string
  group?: string
  time?: TimeContext
  /** Drawn as vectors, which print sharply. */
  printable?: boolean
}>()

const box = useTemplateRef('box')
const palette = usePalette()
let drawn: EChartsType | undefined
let frame = 0

/** At most once a frame. ECharts's own `lazyUpdate` leaves series with no data meanwhile, and its cursor then throws. */
function draw(): void {
  cancelAnimationFrame(frame)
  frame = requestAnimationFrame(() => {
    drawn?.setOption(chartOption(props.chart, palette.value), { replaceMerge: ['series'] })
    refreshCursor()
  })
}

useResizeObserver(box, ([{ target, contentRect }]) => {
  if (contentRect.width === 0 || contentRect.height === 0) return
  if (drawn) return drawn.resize()
  drawn = init(target as HTMLElement, null, { renderer: props.printable ? 'svg' : 'canvas' })
  if (props.group) connect((drawn.group = props.group))
  draw()
})
trackPointer(box, () => drawn)
watch([() => props.chart, palette], draw, { flush: 'post' })
onBeforeUnmount(() => {
  cancelAnimationFrame(frame)
  drawn?.dispose()
})

const shown = (): Stretch => props.chart.x.range ?? [0, 1]
const insets = computed(() => mapValues(insetsOf(props.chart, palette.value), (pixels) => `${pixels}px`))
const selection = computed(() => {
  const [from, to] = props.time?.selection.value?.map((seconds) => shareAlong(shown(), seconds)) ?? []
  return from < to && { left: `${100 * Math.max(from, 0)}%`, right: `${100 * Math.max(1 - to, 0)}%` }
})
const [plot, area] = [useTemplateRef('plot'), useTemplateRef('area')]
if (props.time) useTimeGestures(plot, area, props.time, shown)
</script>

<template>
  <div
    ref="plot"
    class="chart"
    :class="{ zooms: time }"
    role="img"
    :aria-label="label"
    :aria-description="time && GESTURES_HELP"
    :tabindex="time && 0"
  >
    <div ref="box" class="box" />
    <div v-if="time" ref="area" class="area" :style="insets">
      <div v-if="selection" class="selection" :style="selection" />
      <div class="axis" :style="{ height: insets.bottom }" />
    </div>
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  flex: 1;
  min-height: 3rem;
}
.box {
  position: absolute !important;
  inset: 0;
}
.zooms {
  outline-offset: -2px;
  touch-action: pan-y;
  user-select: none;
}
.zooms :deep(.box > div) {
  cursor: crosshair !important;
}
.area,
.area > div {
  position: absolute;
  pointer-events: none;
}
.selection {
  inset-block: 0;
  background: color-mix(in srgb, var(--accent) 22%, transparent);
}
.area > .axis {
  inset: 100% 0 auto;
  cursor: grab;
  pointer-events: auto;
}
</style>
