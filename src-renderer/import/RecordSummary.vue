<script setup lang="ts">
import { sumBy } from 'es-toolkit'
import type { RecordReport } from '#shared/exchange'
import { counted, formatDuration, formatNumber } from '#shared/format'

defineProps<{ report: RecordReport }>()
</script>

<template>
  <p>
    {{ counted(report.rows, 'row') }} over {{ formatDuration(3600 * report.hours)
    }}<template v-if="report.start && report.end"
      >, from {{ report.start.replace('T', ' ') }} to {{ report.end.replace('T', ' ') }} by the plant's
      clock</template
    >. Bad values, kept as gaps: {{ formatNumber(sumBy(report.tags, ({ bad }) => bad)) }}.
  </p>
  <ul v-if="report.warnings.length > 0" class="prose">
    <li v-for="warning in report.warnings" :key="warning">{{ warning }}</li>
  </ul>
</template>

<style scoped>
ul {
  padding: 0.4rem 0.6rem 0.4rem 1.6rem;
  border-left: 3px solid var(--equipment);
  background: var(--raised);
}
</style>
