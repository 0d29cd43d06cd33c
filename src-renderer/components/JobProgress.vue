<script setup lang="ts">
/** A running job's bar, time left and Cancel; a failed one's message. */
import { computed } from 'vue'
import { estimateTimeLeft } from '#shared/time-left'

const props = defineProps<{
  job: { running: boolean; cancelling: boolean; error: string | null; cancel(): void }
  stage: string
  /** From 0 to 1, within the stage. */
  done: number | null
  cancelLabel?: string
}>()

const estimate = estimateTimeLeft()
const timeLeft = computed(() => estimate(props.done ?? 0))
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
