<script setup lang="ts">
/** One section of a report, as a panel. Its slot stands beside the heading. */
import type { ReportSection } from '#shared/report'
import RangeBars from './RangeBars.vue'
import TextTable from './TextTable.vue'

defineProps<{ section: ReportSection }>()
</script>

<template>
  <section class="panel stack" :aria-label="section.heading">
    <div class="row wrap">
      <h2 class="grow prose">{{ section.heading }}</h2>
      <slot />
    </div>
    <p v-if="section.lead" class="lead prose">{{ section.lead }}</p>
    <ul v-if="section.points?.length">
      <li v-for="point in section.points" :key="point" class="prose">{{ point }}</li>
    </ul>
    <RangeBars v-if="section.ranges" :ranges="section.ranges" />
    <TextTable v-if="section.table?.rows.length" :table="section.table" />
    <p v-if="section.caption" class="small muted">{{ section.caption }}</p>
  </section>
</template>

<style scoped>
.lead {
  font-size: 1.2rem;
  font-weight: 600;
}
ul {
  padding-left: 1.2rem;
}
</style>
