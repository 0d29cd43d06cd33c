<script setup lang="ts">
import { ref } from 'vue'
import EmptyState from '../components/EmptyState.vue'
import { useLive } from '../stores/live'
import LiveConsole from './LiveConsole.vue'

const live = useLive()
/** Kept here, so that the drawer stays open through a backtrack. */
const drawerOpen = ref(false)
</script>

<template>
  <LiveConsole
    v-if="live.frame && live.view"
    :key="live.frame.run"
    v-model:drawer-open="drawerOpen"
    :view="live.view"
    :first="live.frame"
  />
  <div v-else-if="!live.isLoading" class="screen">
    <h1 class="visually-hidden">Console</h1>
    <EmptyState
      title="No shift is running"
      text="Choose a lesson or a scenario to take the console, or replay a stored run."
    >
      <RouterLink class="button primary" to="/">Choose a scenario</RouterLink>
      <RouterLink class="button" to="/history">Open the history</RouterLink>
    </EmptyState>
  </div>
</template>
