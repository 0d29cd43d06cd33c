<script setup lang="ts">
/** A fit, or its refusal, with all that says how far to trust it. */
import { chunk } from 'es-toolkit'
import { computed } from 'vue'
import type { Calibration } from '#shared/calibrating'
import { fitFindings, heldOutKey, heldOutTable, parametersTable, setpointsTable } from '#shared/fit-report'
import { formatDuration, withUnit } from '#shared/format'
import type { ReportSection as Section } from '#shared/report'
import { call } from '../bridge'
import type { Chart } from '../charts/chart'
import ChartCard from '../charts/ChartCard.vue'
import ReportSection from '../components/ReportSection.vue'
import { useNotices } from '../stores/notices'
import SaveFitted from './SaveFitted.vue'

const SIMULATED = '#4a84c4'

const props = defineProps<{ result: Calibration; record: string }>()

const outcome = computed((): Section => {
  const { accepted, reasons, fit } = props.result
  return accepted && fit
    ? { heading: 'Outcome', lead: `The plant is fitted to “${props.record}”.`, points: fitFindings(fit) }
    : { heading: 'Outcome', lead: `The fit to “${props.record}” is refused.`, points: reasons }
})

const details = computed((): Section[] => {
  const { fit, notes } = props.result
  const left = notes.length > 0 ? [{ heading: 'Left out or assumed', points: notes }] : []
  if (!fit) return left
  return [
    { heading: 'Forecasts', table: heldOutTable(fit), caption: heldOutKey(fit) },
    { heading: 'Set-points', table: setpointsTable(fit) },
    { heading: 'Coefficients', table: parametersTable(fit) },
    ...left,
  ]
})

const charts = computed(() =>
  props.result.traces.map(({ seconds, recorded, simulated, heldOut, ...reading }) => {
    const x = seconds.map((each) => (each - seconds[0]) / 86_400)
    const edges = x.filter((_, i) => heldOut[i] !== (heldOut[i - 1] ?? false))
    const chart: Chart = {
      lines: [
        { label: 'Recorded', x, y: recorded },
        { label: 'Simulated', x, y: simulated, colour: SIMULATED },
      ],
      x: {
        label: 'Days. The shaded ones were held out for the forecasts.',
        range: [0, Math.ceil(x.at(-1) ?? 1)],
      },
      y: {},
      spans: chunk(edges, 2).map(([from, to = x[x.length - 1]]) => [from, to]),
    }
    return { title: withUnit(reading), chart }
  }),
)

async function saveStepTest(): Promise<void> {
  const file = await call('fit.saveStepTest', props.result.stepTest)
  useNotices().tell(file && `The step-test plan is in ${file}.`)
}
</script>

<template>
  <ReportSection :section="outcome">
    <button
      :class="{ primary: !result.accepted }"
      title="Set-points for the plant to run, so that its next record tells more"
      @click="saveStepTest"
    >
      Save a step-test plan of {{ formatDuration(3600 * result.stepTest.hours) }}…
    </button>
    <SaveFitted v-if="result.site" :site="result.site" />
  </ReportSection>
  <div class="columns">
    <div class="stack">
      <ChartCard
        v-for="{ title, chart } in charts"
        :key="title"
        :title="title"
        :chart="chart"
        group="fit"
        legend
      />
    </div>
    <div class="stack">
      <ReportSection v-for="section in details" :key="section.heading" :section="section" />
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 0.6rem;
}
</style>
