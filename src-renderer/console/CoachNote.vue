<script setup lang="ts">
/** A guided lesson's current step. Earlier ones can be read again. */
import { ChevronLeft, ChevronRight, Lightbulb } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { formatClock } from '#shared/format'
import type { Coaching } from '#shared/live'

const props = defineProps<{ coach: Coaching }>()
const dueCount = computed(() => props.coach.steps.length)
const step = ref(0)
watch(dueCount, (count) => (step.value = count), { immediate: true })
</script>

<template>
  <div v-if="step > 0" class="coach row">
    <Lightbulb />
    <p :key="dueCount" class="grow" role="status">{{ coach.steps[step - 1] }}</p>
    <span v-if="coach.nextAt !== null" class="small">next at {{ formatClock(coach.nextAt) }}</span>
    <button
      class="small quiet"
      data-repeats
      aria-label="Previous step"
      :disabled="step === 1"
      @click="step--"
    >
      <ChevronLeft />
    </button>
    <span class="small number">{{ step }} of {{ coach.count }}</span>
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
