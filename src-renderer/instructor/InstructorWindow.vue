<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { defineAsyncComponent, ref } from 'vue'
import ChoiceButtons from '../components/ChoiceButtons.vue'
import EmptyState from '../components/EmptyState.vue'
import { useLive } from '../stores/live'
import InstructorStation from './InstructorStation.vue'

const EditorScreen = defineAsyncComponent(() => import('../editor/EditorScreen.vue'))
const PAGES = [
  { value: 'station', label: 'Live shift' },
  { value: 'editor', label: 'Scenario editor' },
] as const

const live = useLive()
const page = ref<(typeof PAGES)[number]['value']>('station')
useTitle('Instructor — Setpoint Trainer')
</script>

<template>
  <div class="instructor-side window">
    <header class="row">
      <h1 class="grow">Instructor station</h1>
      <ChoiceButtons v-model="page" label="Page" :options="PAGES" />
    </header>
    <EditorScreen v-if="page === 'editor'" embedded />
    <InstructorStation
      v-else-if="live.frame && live.view"
      :key="live.frame.run"
      :view="live.view"
      :first="live.frame"
    />
    <EmptyState
      v-else-if="!live.isLoading"
      title="No shift is running"
      text="When the trainee starts one in the main window, it appears here."
    />
  </div>
</template>

<style scoped>
.window {
  display: flex;
  flex-direction: column;
  height: 100%;
  border-top: 4px solid var(--accent);
  background: var(--ground);
}
header {
  padding: 0.5rem 0.8rem;
}
</style>
