<script setup lang="ts">
/** A guided lesson's current step. Earlier ones can be read again. */
import { ChevronLeft, ChevronRight, Lightbulb } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { formatClock } from '#shared/format'
import { dueAt, type Cue } from '#shared/lesson'
import { useRun } from './run-context'

const props = defineProps<{ guide: readonly Cue[] }>()
const run = useRun()
const dueCount = computed(
  () => props.guide.filter((cue) => dueAt(cue, run.status?.faults ?? []) <= run.moment().seconds).length,
)
const ordered = computed(() =>
  props.guide.toSorted((a, b) => dueAt(a, run.status?.faults ?? []) - dueAt(b, run.status?.faults ?? [])),
)
/** Only a step that goes by the clock may be announced: one that waits on a fault would give it away. */
const nextAt = computed(() => {
  const next = ordered.value.at(dueCount.value)
  return next && next.after === undefined ? formatClock(60 * next.minutes) : null
})
const step = ref(0)
watch(dueCount, (count) => (step.value = count), { immediate: true })
</script>

<template>
  <div v-if="step > 0" class="coach row">
    <Lightbulb />
    <p :key="dueCount" class="grow" role="status">{{ ordered[step - 1].text }}</p>
    <span v-if="nextAt" class="small">next at {{ nextAt }}</span>
    <button
      class="small quiet"
      data-repeats
      aria-label="Previous step"
      :disabled="step === 1"
      @click="step--"
    >
      <ChevronLeft />
    </button>
    <span class="small number">{{ step }} of {{ guide.length }}</span>
    <button
      class="small quiet"
      data-repeats
      aria-label="Next step"
      :disabled="step === dueCount"
      @click="step++"
    >
      <ChevronRight />
    </button>
  </div>
</template>

<style scoped>
.coach {
  margin-top: 0.3rem;
  padding: 0.15rem 0.3rem 0.15rem 0.7rem;
  border-radius: 4px;
  background: var(--selected);
}
span {
  white-space: nowrap;
}
/* A new step should catch the eye of someone who is watching the plant. */
p {
  animation: arrive 2s;
}
@keyframes arrive {
  from {
    background: var(--raised);
    box-shadow: 0 0 0 0.3rem var(--raised);
  }
}
</style>
