<script setup lang="ts">
/** Learning curves, and the best candidate's episode. */
import { computed } from 'vue'
import { controllerLook } from '#shared/controllers'
import { withUnit } from '#shared/format'
import type { LearningCurve, LearningProgress } from '#shared/learning'
import type { Chart } from '../charts/chart'
import ChartCard from '../charts/ChartCard.vue'
import { partWithin, type Stretch } from '../charts/stretch'
import { timeAxis } from '../charts/time-axis'
import { wholeRunContext, type TimeContext } from '../charts/time-context'
import TimeButtons from '../charts/TimeButtons.vue'

const props = defineProps<{ curves: readonly LearningCurve[]; episode?: LearningProgress['episode'] }>()

const length = (): number => props.episode?.[0]?.trace.seconds.at(-1) ?? 0
const episodeTime = wholeRunContext(length)
const shown = computed((): Stretch => episodeTime.held.value ?? [0, length()])

const charts = computed((): { title: string; chart: Chart; time?: TimeContext }[] => [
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
    time: episodeTime,
    chart: {
      lines: [partWithin({ label, x: trace.seconds, y: trace.values }, shown.value)],
      x: timeAxis(shown.value),
      y: {},
    },
  })),
])
</script>

<template>
  <div class="charts">
    <ChartCard
      v-for="{ title, chart, time } in charts"
      :key="title"
      :title="title"
      :chart="chart"
      :time="time"
      :legend="chart.lines.length > 1"
    />
    <TimeButtons v-if="episode?.length" class="zoom" :time="episodeTime" :shown="shown" />
  </div>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(23rem, 1fr));
  gap: 0.6rem;
}
.zoom {
  grid-column: 1 / -1;
  justify-self: end;
}
</style>
