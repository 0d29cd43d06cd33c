<script setup lang="ts">
import { formatClock, formatDuration } from '#shared/format'

defineProps<{ seconds: number; length: number; state?: string }>()
</script>

<template>
  <div class="clock">
    <span class="small muted">
      <strong v-if="state">{{ state }}</strong><template v-else>Shift</template> ·
      {{ formatDuration(length) }}
    </span>
    <span class="time number" role="timer" aria-label="Shift clock">{{ formatClock(seconds, true) }}</span>
  </div>
</template>

<style scoped>
.clock {
  display: flex;
  flex-direction: column;
  align-items: start;
  min-width: 7.4rem;
  line-height: 1.2;
  white-space: nowrap;
}
strong {
  color: var(--ink);
}
.time {
  font-size: 1.5rem;
  font-weight: 620;
}
</style>
