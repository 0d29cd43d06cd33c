<script setup lang="ts">
/** A running job's bar, time left and Cancel; a failed one's message. */
import { computed, ref, watch } from 'vue'
import { formatDuration } from '#shared/format'

const props = defineProps<{
  job: { running: boolean; cancelling: boolean; error: string | null; cancel(): void }
  stage: string
  /** From 0 to 1, within the stage. */
  done: number | null
  cancelLabel?: string
}>()

/** Where the bar last started from, since a later stage may start it again. */
const origin = ref({ at: performance.now(), done: 0 })
watch(
  () => props.done,
  (done, before) => {
    if (done === null || before === null || done < before)
      origin.value = { at: performance.now(), done: done ?? 0 }
  },
)

const timeLeft = computed(() => {
  const elapsed = (performance.now() - origin.value.at) / 1000
  const gained = (props.done ?? 0) - origin.value.done
  return gained > 0 && elapsed > 0.5
    ? `${formatDuration(Math.ceil((elapsed * (1 - (props.done ?? 0))) / gained))} left`
    : ''
})
</script>

<template>
  <div v-if="job.running" class="row">
    <span>{{ job.cancelling ? 'Stopping…' : stage }}</span>
    <progress class="grow" :aria-label="stage" v-bind="done === null ? {} : { value: done }" />
    <span class="muted number">{{ timeLeft }}</span>
    <button type="button" :disabled="job.cancelling" @click="job.cancel()">
      {{ cancelLabel ?? 'Cancel' }}
    </button>
  </div>
  <p v-else-if="job.error" class="error prose" role="alert">{{ job.error }}</p>
</template>
