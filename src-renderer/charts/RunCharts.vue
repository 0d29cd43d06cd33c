<script setup lang="ts">
/** Charts of the same lines over a whole run, with one legend. They zoom and pan together. */
import { computed, watch } from 'vue'
import LineKey from '../components/LineKey.vue'
import type { Chart } from './chart'
import ChartCard from './ChartCard.vue'
import { partWithin, type Stretch } from './stretch'
import { timeAxis } from './time-axis'
import { wholeRunContext } from './time-context'
import TimeButtons from './TimeButtons.vue'

const props = defineProps<{
  heading: string
  hours: number
  charts: readonly (Pick<Chart, 'lines' | 'y'> & { title: string })[]
  /** What is drawn. When that changes, the whole run is shown again. */
  source: unknown
  group: string
  /** The grid's columns, in CSS. */
  columns: string
}>()

const time = wholeRunContext(() => 3600 * props.hours)
const shown = computed((): Stretch => time.held.value ?? [0, 3600 * props.hours])
watch(
  () => props.source,
  () => time.release(),
)

const cards = computed(() =>
  props.charts.map(({ title, lines, y }) => ({
    title,
    chart: { lines: lines.map((line) => partWithin(line, shown.value)), x: timeAxis(shown.value), y },
  })),
)
</script>

<template>
  <section class="stack">
    <div class="row wrap legend">
      <h2>{{ heading }}</h2>
      <span v-for="({ label, colour, dash }, i) in charts.at(0)?.lines" :key="i" class="row"
        ><LineKey :colour="colour ?? 'var(--ink)'" :dash="dash" />{{ label }}</span
      >
      <span class="grow" />
      <TimeButtons :time="time" :shown="shown" />
    </div>
    <div class="charts" :style="{ gridTemplateColumns: columns }">
      <ChartCard v-for="card in cards" :key="card.title" v-bind="card" :group="group" :time="time" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.legend {
  gap: 0.2rem 1.2rem;
}
.charts {
  display: grid;
  gap: 0.6rem;
}
</style>
