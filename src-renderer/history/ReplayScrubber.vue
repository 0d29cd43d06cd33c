<script setup lang="ts">
import { SkipBack, SkipForward } from '@lucide/vue'
import { uniqBy } from 'es-toolkit'
import { computed } from 'vue'
import { formatClock } from '#shared/format'
import { markOf } from '../console/event-marks'
import { useRun } from '../console/run-context'
import { useShortcuts } from '../console/shortcuts'
import { useQuery } from '../stores/query'

const props = defineProps<{ length: number }>()
const position = defineModel<number>({ required: true })

const run = useRun()
const events = useQuery('runs.events', () => ({
  run: run.run,
  from: 0,
  to: props.length,
  limit: 5000,
  routine: false,
}))
const marked = computed(() =>
  (events.value ?? []).flatMap((event) => {
    const mark = markOf(event, run.isOver)
    return mark ? { ...event, tone: mark.tone } : []
  }),
)
/** Marks that would sit on one another are drawn once. */
const drawn = computed(() =>
  uniqBy(marked.value, ({ seconds, tone }) => `${tone} ${Math.round((400 * seconds) / props.length)}`),
)
const latest = computed(() => marked.value.findLast(({ seconds }) => seconds <= position.value))

const back = (): number =>
  (position.value = marked.value.findLast(({ seconds }) => seconds < position.value)?.seconds ?? 0)
const forward = (): number =>
  (position.value = marked.value.find(({ seconds }) => seconds > position.value)?.seconds ?? props.length)
useShortcuts({ '[': back, ']': forward })
</script>

<template>
  <section class="panel row" aria-label="Replay">
    <button data-repeats aria-label="Previous event" title="Previous event ([)" @click="back">
      <SkipBack />
    </button>
    <button data-repeats aria-label="Next event" title="Next event (])" @click="forward">
      <SkipForward />
    </button>
    <div class="grow track">
      <div class="marks" aria-hidden="true">
        <span
          v-for="(event, i) in drawn"
          :key="i"
          :class="event.tone"
          :style="{ left: `${(100 * event.seconds) / length}%` }"
          :title="`${formatClock(event.seconds)} ${event.text}`"
          @click="position = event.seconds"
        />
      </div>
      <input
        :value="position"
        type="range"
        min="0"
        :max="length"
        step="any"
        aria-label="Position in the run"
        :aria-valuetext="formatClock(position)"
        @input="position = ($event.target as HTMLInputElement).valueAsNumber"
      />
    </div>
    <p v-if="marked.length > 0" class="latest clip small" :title="latest?.text">
      <template v-if="latest"
        ><span class="muted number">{{ formatClock(latest.seconds) }}</span> {{ latest.text }}</template
      >
    </p>
  </section>
</template>

<style scoped>
section {
  padding: 0.3rem 0.6rem 0.3rem 0.3rem;
}
.track {
  display: flex;
  flex-direction: column;
}
.marks {
  position: relative;
  height: 0.75rem;
  margin-inline: 8px;
}
.marks span {
  position: absolute;
  width: 5px;
  height: 100%;
  background: var(--equipment);
  translate: -50%;
  cursor: pointer;
}
.marks .accent {
  z-index: 1;
  width: 11px;
  background: var(--accent);
  clip-path: polygon(0 0, 100% 0, 50% 100%);
}
.marks .high {
  background: var(--alarm-high);
}
.marks .medium {
  background: var(--alarm-medium);
}
.marks .low {
  background: var(--alarm-low);
}
.latest {
  width: 26.8rem;
}
</style>
