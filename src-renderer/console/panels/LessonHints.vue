<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { dueAt, type Cue } from '#shared/lesson'
import { call } from '../../bridge'
import { useRun } from '../run-context'

const props = defineProps<{ hints: readonly Cue[]; asked: readonly number[] }>()
const run = useRun()
const next = computed(() =>
  props.hints.findIndex(
    (hint, i) => !props.asked.includes(i) && dueAt(hint, run.status?.faults ?? []) <= run.moment().seconds,
  ),
)
const cameUpEmpty = ref(false)
watch(next, () => (cameUpEmpty.value = false))

/** The button is never disabled: lighting up would give away that a hidden fault has begun. */
async function ask(): Promise<void> {
  if (next.value < 0) cameUpEmpty.value = true
  else await call('live.hint', next.value)
}
</script>

<template>
  <div class="row">
    <button class="small" @click="ask"><Lightbulb />Give me a hint</button>
    <span class="small muted" role="status">{{
      cameUpEmpty ? 'Nothing more to suggest just now.' : 'Hints show on your record.'
    }}</span>
  </div>
  <p v-for="i in asked.toReversed()" :key="i" class="hint">{{ hints[i].text }}</p>
</template>

<style scoped>
.hint {
  padding: 0.3rem 0.6rem;
  border-radius: 3px;
  background: var(--selected);
}
</style>
