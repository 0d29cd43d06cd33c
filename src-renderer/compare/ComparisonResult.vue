<script setup lang="ts">
/** Any comparison: its findings, its table with paired differences, and linked trends of the first seed. */
import { computed } from 'vue'
import type { Comparison } from '#shared/comparison'
import { pairsTable, resultsTable } from '#shared/comparison-table'
import { controllerLook, isBuiltIn } from '#shared/controllers'
import { counted, formatDuration } from '#shared/format'
import LineKey from '../components/LineKey.vue'
import TextTable from '../components/TextTable.vue'
import ComparisonTrends from './ComparisonTrends.vue'

const props = defineProps<{ comparison: Comparison; withoutTrends?: boolean }>()

/** A stored run wears its controller's colour, unless another contestant has it. */
const looks = computed(() => {
  const { controllers } = props.comparison
  let others = 0
  return controllers.map(({ name, playedBy = name }) => {
    const isSole =
      name === playedBy ||
      controllers.filter((each) => (each.playedBy ?? each.name) === playedBy).length === 1
    const wearer = isSole ? playedBy : name
    return controllerLook(wearer, isBuiltIn(wearer) ? 0 : others++)
  })
})
</script>

<template>
  <section class="panel stack" aria-label="Results">
    <h2>
      {{ comparison.scenario.title }}: {{ counted(comparison.seeds.length, 'seed') }} of
      {{ formatDuration(3600 * comparison.hours) }}
    </h2>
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
        <p class="muted">
          All figures come from true values. Differences are paired: on each seed every controller meets the
          same feed, faults and noise. An interval that includes zero means that these seeds cannot tell the
          two apart. <b>Share of gain</b> is 0 for fixed set-points and 1 for the yardstick.
          <b>Off spec</b> is the time outside the product specification. <b>Movement</b> is how far the
          set-points travel each hour, as a share of their ranges.
        </p>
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
