<script setup lang="ts">
/** Fills its box. Charts of one `group` share a cursor. */
import { useResizeObserver } from '@vueuse/core'
import { LineChart } from 'echarts/charts'
import { GridComponent, MarkAreaComponent, MarkLineComponent, TooltipComponent } from 'echarts/components'
import { connect, init, use, type EChartsType } from 'echarts/core'
import { CanvasRenderer, SVGRenderer } from 'echarts/renderers'
import { onBeforeUnmount, useTemplateRef, watch } from 'vue'
import { chartOption, type Chart } from './chart'
import { usePalette } from './palette'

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
  /** Drawn as vectors, which print sharply. */
  printable?: boolean
}>()

const box = useTemplateRef('box')
const palette = usePalette()
let drawn: EChartsType | undefined

function draw(): void {
  drawn?.setOption(chartOption(props.chart, palette.value), { replaceMerge: ['series'], lazyUpdate: true })
}

useResizeObserver(box, ([{ target, contentRect }]) => {
  if (contentRect.width === 0 || contentRect.height === 0) return
  if (drawn) return drawn.resize()
  drawn = init(target as HTMLElement, null, { renderer: props.printable ? 'svg' : 'canvas' })
  if (props.group) connect((drawn.group = props.group))
  draw()
})
watch([() => props.chart, palette], draw, { flush: 'post' })
onBeforeUnmount(() => drawn?.dispose())
</script>

<template>
  <div class="chart" role="img" :aria-label="label"><div ref="box" /></div>
</template>

<style scoped>
.chart {
  position: relative;
  flex: 1;
  min-height: 3rem;
}
.chart > div {
  position: absolute !important;
  inset: 0;
}
</style>
