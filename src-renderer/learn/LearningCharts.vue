<script setup lang="ts">
/** Learning curves, and the best candidate's episode. */
import { computed } from 'vue'
import { controllerLook } from '#shared/controllers'
import { withUnit } from '#shared/format'
import type { LearningCurve, LearningProgress } from '#shared/learning'
import type { Chart } from '../charts/chart'
import ChartCard from '../charts/ChartCard.vue'

const props = defineProps<{ curves: readonly LearningCurve[]; episode?: LearningProgress['episode'] }>()

const charts = computed((): { title: string; chart: Chart }[] => [
  ...props.curves.map(({ title, xLabel, logarithmic, series }) => ({
    title,
    chart: {
      lines: series.map(({ label, x, y }, i) => ({
        label,
        x,
        y: logarithmic ? y.map((value) => (value > 0 ? value : NaN)) : y,
        colour: i === 0 ? undefined : controllerLook('', i - 1).colour,
      })),
      x: { label: xLabel },
      y: { logarithmic },
    },
  })),
  ...(props.episode ?? []).map(({ label, unit, trace }) => ({
    title: `Best episode: ${withUnit({ label, unit })}`,
    chart: {
      lines: [{ label, x: trace.seconds, y: trace.values }],
      x: { time: true, range: [0, trace.seconds.at(-1) ?? 0] as const },
      y: {},
    },
  })),
])
</script>

<template>
  <div class="charts">
    <ChartCard
      v-for="{ title, chart } in charts"
      :key="title"
      :title="title"
      :chart="chart"
      :legend="chart.lines.length > 1"
    />
  </div>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(23rem, 1fr));
  gap: 0.6rem;
}
</style>
