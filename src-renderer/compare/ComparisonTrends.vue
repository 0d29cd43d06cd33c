<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed, watch } from 'vue'
import type { Comparison } from '#shared/comparison'
import { tracedSeeds } from '#shared/comparison-table'
import type { ControllerLook } from '#shared/controllers'
import { withUnit } from '#shared/format'
import type { Trace } from '#shared/run'
import type { Chart } from '../charts/chart'
import ChartCard from '../charts/ChartCard.vue'
import { partWithin, type Stretch } from '../charts/stretch'
import { timeAxis } from '../charts/time-axis'
import { wholeRunContext } from '../charts/time-context'
import TimeButtons from '../charts/TimeButtons.vue'
import LineKey from '../components/LineKey.vue'

const props = defineProps<{ comparison: Comparison; looks: readonly ControllerLook[] }>()

const time = wholeRunContext(() => 3600 * props.comparison.hours)
const shown = computed((): Stretch => time.held.value ?? [0, 3600 * props.comparison.hours])
watch(
  () => props.comparison,
  () => time.release(),
)

/** Between points, since two runs may have been thinned at different times. */
function valueAt({ seconds, values }: Trace, moment: number): number {
  const i = Math.max(
    seconds.findLastIndex((each) => each <= moment),
    0,
  )
  if (i + 1 === seconds.length) return values[i]
  return values[i] + ((values[i + 1] - values[i]) * (moment - seconds[i])) / (seconds[i + 1] - seconds[i])
}

const charts = computed(() => {
  const { channels, controllers } = props.comparison
  const chartOf = (channel: number, baseline?: Trace): Chart => ({
    lines: controllers.map(({ label, traces }, i) => {
      const { seconds, values } = traces[channel]
      const { colour, dash } = props.looks[i]
      const y = baseline ? values.map((value, j) => value - valueAt(baseline, seconds[j])) : values
      return partWithin({ label, colour, dash, x: seconds, y }, shown.value)
    }),
    x: timeAxis(shown.value),
    y: {},
  })
  const earned = channels.length - 1
  // The totals are too close together to tell apart, so their differences come first.
  const lead = {
    title: `Cumulative profit against ${controllers[0].label}, $`,
    chart: chartOf(earned, controllers[0].traces[earned]),
  }
  const plain = channels.map(({ label, unit }, i) => ({
    title: i === earned ? 'Cumulative profit, $' : withUnit({ label, unit }),
    chart: chartOf(i),
  }))
  return controllers.length > 1 ? [lead, ...plain] : plain
})
</script>

<template>
  <section class="stack" aria-label="Trends">
    <div class="row wrap legend">
      <h2>{{ upperFirst(tracedSeeds(comparison)) }}, side by side</h2>
      <span v-for="(result, i) in comparison.controllers" :key="i" class="row"
        ><LineKey :colour="looks[i].colour" :dash="looks[i].dash" />{{ result.label }}</span
      >
      <span class="grow" />
      <TimeButtons :time="time" :shown="shown" />
    </div>
    <div class="charts">
      <ChartCard
        v-for="{ title, chart } in charts"
        :key="title"
        :title="title"
        :chart="chart"
        group="comparison"
        :time="time"
      />
    </div>
  </section>
</template>

<style scoped>
.legend {
  gap: 0.2rem 1.2rem;
}
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(28rem, 1fr));
  gap: 0.6rem;
}
</style>
