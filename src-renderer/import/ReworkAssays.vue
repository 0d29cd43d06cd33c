<script setup lang="ts">
/** The recorded assays, beside those of the fitted plant on the same feed and set-points. */
import { computed, watch } from 'vue'
import { formatValue, withUnit } from '#shared/format'
import type { AssayMatch, ReworkBasis } from '#shared/rework'
import type { Chart } from '../charts/chart'
import ChartCard from '../charts/ChartCard.vue'
import { usePalette } from '../charts/palette'
import { partWithin, type Stretch } from '../charts/stretch'
import { timeAxis } from '../charts/time-axis'
import { wholeRunContext } from '../charts/time-context'
import TimeButtons from '../charts/TimeButtons.vue'
import LineKey from '../components/LineKey.vue'

const props = defineProps<{ assays: readonly AssayMatch[]; basis: ReworkBasis }>()

const palette = usePalette()
const lines = computed(() => [
  { field: 'recorded' as const, label: 'Recorded', colour: palette.value.ink },
  { field: 'simulated' as const, label: 'Simulated', colour: palette.value.accent, dash: [6, 3] },
])

const time = wholeRunContext(() => 3600 * props.basis.hours)
const shown = computed((): Stretch => time.held.value ?? [0, 3600 * props.basis.hours])
watch(
  () => props.assays,
  () => time.release(),
)

function chartOf(assay: AssayMatch): Chart {
  return {
    lines: lines.value.map(({ field, ...look }) =>
      partWithin({ ...look, x: assay.seconds, y: assay[field] }, shown.value),
    ),
    x: timeAxis(shown.value),
    y: { format: (value) => formatValue(value, assay) },
  }
}
</script>

<template>
  <section class="stack" aria-label="Recorded and simulated assays">
    <div class="row wrap legend">
      <h2>Assays under the {{ basis.rival }}</h2>
      <span v-for="{ label, colour, dash } in lines" :key="label" class="row"
        ><LineKey :colour="colour" :dash="dash" />{{ label }}</span
      >
      <span class="grow" />
      <TimeButtons :time="time" :shown="shown" />
    </div>
    <div class="charts">
      <ChartCard
        v-for="assay in assays"
        :key="assay.tag"
        :title="`${withUnit(assay)}: typical miss ${formatValue(assay.miss, assay)}`"
        :chart="chartOf(assay)"
        group="rework"
        :time="time"
      />
    </div>
    <p v-if="basis.estimated.length > 0" class="small muted">
      What was not recorded is estimated from these same assays, so they agree more closely than a forecast
      would.
    </p>
  </section>
</template>

<style scoped>
.legend {
  gap: 0.2rem 1.2rem;
}
.charts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(24rem, 1fr));
  gap: 0.6rem;
}
</style>
