<script setup lang="ts">
/** The shift in progress, and the latest interrupted ones. */
import { formatClock } from '#shared/format'
import ResumeButton from '../history/ResumeButton.vue'
import { useLive } from '../stores/live'
import { useQuery } from '../stores/query'

const live = useLive()
const interrupted = useQuery('runs.list', () => ({ status: 'interrupted' as const, limit: 2 }))
</script>

<template>
  <div v-if="live.frame && live.view" class="panel row">
    <p class="grow">
      <b>{{ live.view.summary.title }}</b> is {{ live.frame.settings.frozen ? 'frozen' : 'running' }} at
      {{ formatClock(live.frame.clock) }}.
    </p>
    <RouterLink class="button primary" to="/console">Back to the console</RouterLink>
  </div>
  <div v-for="run in interrupted" :key="run.run" class="panel row">
    <p class="grow prose">
      <b>{{ run.title }}</b><template v-if="run.trainee"> ({{ run.trainee }})</template> was interrupted at
      {{ formatClock(3600 * run.hours) }}.
    </p>
    <ResumeButton :summary="run" />
  </div>
</template>

<style scoped>
.panel {
  padding-block: 0.45rem;
}
</style>
