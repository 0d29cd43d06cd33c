<script setup lang="ts">
import { call } from '../bridge'
import { useLive } from '../stores/live'

const AIDS = [
  { id: 'showShadow', label: 'Show the shadow' },
  { id: 'showAdvice', label: 'Offer Advisory and Learned modes' },
  { id: 'slowOnAlarm', label: 'Slow to 1× at a new high-priority alarm' },
] as const

const live = useLive()
</script>

<template>
  <div class="stack">
    <label v-for="{ id, label } in AIDS" :key="id" class="row">
      <input
        type="checkbox"
        :disabled="id === 'showShadow' && live.view?.summary.purpose === 'assessment'"
        :checked="live.frame?.settings[id]"
        @change="call('live.adjust', { [id]: !live.frame?.settings[id] })"
      />{{ label }}
    </label>
    <p class="small muted">
      A hidden shadow still runs, and shows in the debrief. An assessment never shows it.
    </p>
  </div>
</template>
