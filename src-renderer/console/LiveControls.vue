<script setup lang="ts">
/** The shift clock, freeze and speed. */
import { Pause, Play } from '@lucide/vue'
import { computed } from 'vue'
import type { LiveFrame } from '#shared/live'
import { call } from '../bridge'
import { useRun } from './run-context'
import ShiftClock from './ShiftClock.vue'
import { useShortcuts } from './shortcuts'
import SpeedPicker from './SpeedPicker.vue'

const props = defineProps<{ frame: LiveFrame }>()
const length = 3600 * (useRun().view.scenario?.hours ?? 0)
const frozen = computed(() => props.frame.settings.frozen)
const toggle = (): Promise<void> => call('live.adjust', { frozen: !frozen.value })
useShortcuts({ f: toggle })
</script>

<template>
  <ShiftClock :seconds="Math.floor(frame.clock)" :length="length" :state="frozen ? 'Frozen' : undefined" />
  <button :class="{ primary: frozen }" title="Freeze or run (F)" @click="toggle">
    <component :is="frozen ? Play : Pause" />{{ frozen ? 'Run' : 'Freeze' }}
  </button>
  <SpeedPicker
    :model-value="frame.settings.speed"
    @update:model-value="call('live.adjust', { speed: $event })"
  />
</template>

<style scoped>
button {
  flex: none;
  width: 6.2rem;
}
</style>
