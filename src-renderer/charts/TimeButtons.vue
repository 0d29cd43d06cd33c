<script setup lang="ts">
/** Pans and zooms the plots that share a time context, and takes them back. */
import { ChevronLeft, ChevronRight, Pause, ZoomIn, ZoomOut } from '@lucide/vue'
import type { Stretch } from './stretch'
import type { TimeContext } from './time-context'
import { GESTURES_HELP, STEPS } from './time-gestures'

const props = defineProps<{
  time: TimeContext
  shown: Stretch
  /** Left alone, the plots move with the run rather than show the whole of it. */
  follows?: boolean
}>()

function toggleHold(): void {
  const { held } = props.time
  held.value = held.value ? null : props.shown
}

const BUTTONS = [
  { label: 'Earlier', icon: ChevronLeft, step: STEPS.ArrowLeft },
  { label: 'Later', icon: ChevronRight, step: STEPS.ArrowRight },
  { label: 'Zoom in', icon: ZoomIn, step: STEPS.ArrowUp },
  { label: 'Zoom out', icon: ZoomOut, step: STEPS.ArrowDown },
]
</script>

<template>
  <div class="row no-print" role="group" aria-label="Zoom and pan">
    <button
      v-if="time.held.value || follows"
      class="small"
      :class="{ primary: time.held.value }"
      @click="toggleHold"
    >
      <template v-if="time.held.value">{{ follows ? 'Back to now' : 'Whole run' }}</template>
      <template v-else><Pause />Hold</template>
    </button>
    <button
      v-for="{ label, icon, step } in BUTTONS"
      :key="label"
      class="small quiet"
      data-repeats
      :aria-label="label"
      :title="`${label}\n\n${GESTURES_HELP}`"
      @click="time.move(shown, step(shown))"
    >
      <component :is="icon" />
    </button>
  </div>
</template>

<style scoped>
.row {
  gap: 0.1rem;
}
</style>
