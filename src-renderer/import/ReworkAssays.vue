<script setup lang="ts">
/** The recorded assays, beside those of the fitted plant on the same feed and set-points. */
import { computed } from 'vue'
import { formatValue, withUnit } from '#shared/format'
import type { AssayMatch, ReworkBasis } from '#shared/rework'
import { usePalette } from '../charts/palette'
import RunCharts from '../charts/RunCharts.vue'

const props = defineProps<{ assays: readonly AssayMatch[]; basis: ReworkBasis }>()

const palette = usePalette()
const charts = computed(() =>
  props.assays.map((assay) => ({
    title: `${withUnit(assay)}: typical miss ${formatValue(assay.miss, assay)}`,
    lines: [
      { label: 'Recorded', colour: palette.value.ink, x: assay.seconds, y: assay.recorded },
      {
        label: 'Simulated',
        colour: palette.value.accent,
        dash: [6, 3],
        x: assay.seconds,
        y: assay.simulated,
      },
    ],
    y: { format: (value: number): string => formatValue(value, assay) },
  })),
)
</script>

<template>
  <RunCharts
    aria-label="Recorded and simulated assays"
    :heading="`Assays under the ${basis.rival}`"
    :hours="basis.hours"
    :charts="charts"
    :source="assays"
    group="rework"
    columns="repeat(auto-fit, minmax(24rem, 1fr))"
  >
    <p v-if="basis.estimated.length > 0" class="small muted">
      What was not recorded is estimated from these same assays, so they agree more closely than a forecast
      would.
    </p>
  </RunCharts>
</template>
