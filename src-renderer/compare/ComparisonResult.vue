<script setup lang="ts">
/** Any comparison: its findings, its table with paired differences, and linked trends of the first seed. */
import { computed } from 'vue'
import type { Comparison } from '#shared/comparison'
import { comparisonReport, contestantLooks } from '#shared/comparison-report'
import { COLUMNS_KEY, describeComparison, pairsTable, resultsTable } from '#shared/comparison-table'
import LineKey from '../components/LineKey.vue'
import TextTable from '../components/TextTable.vue'
import ComparisonTrends from './ComparisonTrends.vue'
import SaveReport from './SaveReport.vue'

const props = defineProps<{
  comparison: Comparison
  withoutTrends?: boolean
  /** What else the reader of its report must know. */
  notes?: string[]
}>()

const looks = computed(() => contestantLooks(props.comparison))
</script>

<template>
  <section class="panel stack" aria-label="Results">
    <div class="row">
      <h2 class="grow">{{ comparison.scenario.title }}: {{ describeComparison(comparison) }}</h2>
      <SaveReport :of="comparison" :report="() => comparisonReport(comparison, notes)" />
    </div>
    <ul v-if="comparison.findings.length > 0">
      <li v-for="finding in comparison.findings" :key="finding">{{ finding }}</li>
    </ul>
    <TextTable :table="resultsTable(comparison)">
      <template #mark="{ row }"><LineKey :colour="looks[row].colour" :dash="looks[row].dash" /></template>
    </TextTable>
    <details class="small">
      <summary>Every pair, and what the columns mean</summary>
      <div class="more">
        <TextTable v-if="comparison.pairs.length > 0" :table="pairsTable(comparison)" />
        <p class="muted">{{ COLUMNS_KEY }}</p>
      </div>
    </details>
  </section>
  <ComparisonTrends v-if="!withoutTrends" :comparison="comparison" :looks="looks" />
</template>

<style scoped>
ul {
  padding-left: 1.2rem;
}
.more {
  display: grid;
  grid-template-columns: 3fr 2fr;
  align-items: start;
  gap: 1.5rem;
  padding-top: 0.5rem;
}
</style>
