<script setup lang="ts">
import { formatNumber } from '#shared/format'
import { useRun } from './run-context'

defineProps<{ id: string }>()
const run = useRun()
</script>

<template>
  <span class="value" :class="run.quality(id)">
    <b class="number">{{ formatNumber(run.value(id), run.tag(id).digits) }}</b>
    <span class="muted small">&nbsp;{{ run.quality(id) === 'stale' ? 'stale' : run.tag(id).unit }}</span>
  </span>
</template>

<style scoped>
.value {
  white-space: nowrap;
}
b {
  font-weight: 620;
}
.stale b {
  color: var(--muted);
  font-style: italic;
}
</style>
