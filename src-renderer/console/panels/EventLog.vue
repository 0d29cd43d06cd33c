<script setup lang="ts">
/** What has happened so far, newest first. Hidden faults show only once `revealed`. */
import { computed } from 'vue'
import { formatClock } from '#shared/format'
import AlarmMark from '../../components/AlarmMark.vue'
import { useRun } from '../run-context'
import { useRecentEvents } from './recent-events'

const props = defineProps<{ revealed: boolean }>()
const run = useRun()
const events = useRecentEvents(run, { limit: 150, routine: true })
const shown = computed(() =>
  (events.value ?? [])
    .filter(({ hidden, kind }) => (props.revealed || !hidden) && kind !== 'alarm-acknowledged')
    .reverse(),
)
</script>

<template>
  <p v-if="shown.length === 0" class="muted small">
    Actions, alarms and reports are listed here as they happen.
  </p>
  <ol v-else class="plain small">
    <li v-for="(event, i) in shown" :key="shown.length - i">
      <span class="muted number">{{ formatClock(event.seconds) }}</span>
      <AlarmMark v-if="event.kind === 'alarm' && event.priority" :priority="event.priority" />
      <span class="prose" :class="{ muted: event.kind === 'supervisor' || event.kind === 'alarm-clear' }">
        <span v-if="event.kind === 'fault-start'" class="chip">fault</span> {{ event.text }}
      </span>
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.45rem;
  padding: 0.12rem 0;
}
</style>
