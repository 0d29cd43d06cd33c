<script setup lang="ts">
/** A titled chart in a panel, with a legend if asked. */
import LineKey from '../components/LineKey.vue'
import type { Chart } from './chart'
import LineChart from './LineChart.vue'
import type { TimeContext } from './time-context'

defineProps<{ title: string; chart: Chart; group?: string; time?: TimeContext; legend?: boolean }>()
</script>

<template>
  <figure class="panel">
    <figcaption class="row wrap">
      <h3>{{ title }}</h3>
      <template v-if="legend">
        <span v-for="line in chart.lines" :key="line.label" class="row small muted"
          ><LineKey :colour="line.colour ?? 'var(--ink)'" :dash="line.dash" />{{ line.label }}</span
        >
      </template>
    </figcaption>
    <LineChart :chart="chart" :label="title" :group="group" :time="time" />
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  height: 15.5rem;
  padding: 0.6rem 0.3rem 0.3rem 0.6rem;
}
figcaption {
  gap: 0 0.9rem;
}
</style>
