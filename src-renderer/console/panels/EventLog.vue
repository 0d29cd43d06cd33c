<script setup lang="ts">
/** What has happened so far, newest first, or a search of the whole run. Hidden faults show only once `revealed`. */
import { refDebounced, refThrottled } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { counted, formatClock } from '#shared/format'
import { LIMITS } from '#shared/limits'
import AlarmMark from '../../components/AlarmMark.vue'
import { useQuery } from '../../stores/query'
import { useRun } from '../run-context'
import { useRecentEvents } from './recent-events'

const PAGE = 150
const MOST_PAGES = 30
const TYPING_MS = 150
/** A fast shift has new events many times a second, and each search reads them all. */
const SEARCH_AGAIN_MS = 1000
const SECONDS_AROUND_EVENT = 1800

const props = defineProps<{ revealed: boolean }>()
const run = useRun()
const recent = useRecentEvents(run, { limit: PAGE, routine: true })

const typed = ref('')
const words = refDebounced(
  computed(() => typed.value.trim()),
  TYPING_MS,
)
const limit = ref(PAGE)
watch(words, () => (limit.value = PAGE))
const revision = refThrottled(computed(run.revision), SEARCH_AGAIN_MS)
const found = useQuery(
  'runs.searchLog',
  () =>
    words.value
      ? { run: run.run, words: words.value, revealed: props.revealed, limit: limit.value + 1 }
      : null,
  () => revision.value,
)
const hasMore = computed(() => (found.value?.length ?? 0) > limit.value)

const shown = computed(
  () =>
    found.value?.slice(0, limit.value) ??
    (recent.value ?? [])
      .filter(({ hidden, kind }) => (props.revealed || !hidden) && kind !== 'alarm-acknowledged')
      .reverse(),
)

function showInTrends(seconds: number): void {
  const [from, to] = run.time.held.value ?? [-SECONDS_AROUND_EVENT, SECONDS_AROUND_EVENT]
  run.time.move([seconds, seconds], [seconds - (to - from) / 2, seconds + (to - from) / 2])
}
</script>

<template>
  <input
    v-model="typed"
    type="search"
    :maxlength="LIMITS.nameLength"
    aria-label="Search the log"
    placeholder="Search the whole log"
  />
  <p v-if="found" class="muted small" role="status">
    <template v-if="found.length === 0">Nothing in the log has those words.</template>
    <template v-else>{{ hasMore ? 'The newest' : 'Found' }} {{ counted(shown.length, 'event') }}.</template>
  </p>
  <p v-else-if="shown.length === 0" class="muted small">
    Actions, alarms and reports are listed here as they happen.
  </p>
  <ol v-if="shown.length > 0" class="plain small">
    <li v-for="(event, i) in shown" :key="shown.length - i">
      <button
        v-if="found"
        class="time number"
        title="Show it in the trends"
        @click="showInTrends(event.seconds)"
      >
        {{ formatClock(event.seconds) }}
      </button>
      <span v-else class="muted number">{{ formatClock(event.seconds) }}</span>
      <AlarmMark v-if="event.kind === 'alarm' && event.priority" :priority="event.priority" />
      <span class="prose" :class="{ muted: event.kind === 'supervisor' || event.kind === 'alarm-clear' }">
        <span v-if="event.kind === 'fault-start'" class="chip">fault</span> {{ event.text }}
      </span>
    </li>
  </ol>
  <button v-if="hasMore && limit < MOST_PAGES * PAGE" class="small" @click="limit += PAGE">
    Show earlier ones
  </button>
</template>

<style scoped>
input {
  flex: none;
  min-height: 1.85rem;
  padding-block: 0;
}
li {
  display: flex;
  gap: 0.45rem;
  padding: 0.12rem 0;
}
.time {
  align-self: start;
  min-height: 0;
  padding: 0;
  border: 0;
  background: none;
  color: var(--accent);
  text-decoration: underline;
}
</style>
