<script setup lang="ts">
import { Camera, Undo2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { formatClock, formatDuration } from '#shared/format'
import { LIMITS } from '#shared/limits'
import type { RunPoint } from '#shared/run'
import { call } from '../bridge'
import { usePlant, useRun } from '../console/run-context'
import { useNotices } from '../stores/notices'
import { useQuery } from '../stores/query'

const run = useRun()
const { scanSeconds } = usePlant()
const name = ref('')
const hour = computed(() => Math.floor(run.shownUntil() / 3600))
const snapshots = useQuery(
  'runs.snapshots',
  () => run.run,
  () => [run.revision(), hour.value],
)
const steps = scanSeconds > 300 ? [3600, 4 * 3600, 12 * 3600] : [300, 900, 1800]

async function save(): Promise<void> {
  await call('live.snapshot', name.value.trim() || `Saved at ${formatClock(run.moment().seconds)}`)
  name.value = ''
}

async function backtrack({ seconds, actionCount }: RunPoint): Promise<void> {
  await call('live.backtrack', { seconds: Math.max(seconds, 0), actionCount })
  useNotices().tell(
    `Back at ${formatClock(Math.max(seconds, 0))}, and frozen. The abandoned stretch is kept as run ${run.run}.`,
  )
}
</script>

<template>
  <div class="stack">
    <form class="row" @submit.prevent="save">
      <input
        v-model="name"
        class="grow"
        :maxlength="LIMITS.nameLength"
        aria-label="Name of the snapshot"
        placeholder="Name this moment"
      />
      <button><Camera />Snapshot</button>
    </form>
    <div class="row">
      <span class="muted">Go back</span>
      <button
        v-for="step in steps"
        :key="step"
        class="small grow"
        @click="backtrack({ seconds: run.moment().seconds - step })"
      >
        {{ formatDuration(step) }}
      </button>
    </div>
    <ul class="plain">
      <li v-for="snapshot in snapshots" :key="Object.values(snapshot).join()" class="row">
        <span class="number">{{ formatClock(snapshot.seconds) }}</span>
        <span class="grow clip" :class="{ muted: snapshot.name === null }">{{
          snapshot.name ?? 'Automatic'
        }}</span>
        <button
          class="small"
          :aria-label="`Backtrack to ${snapshot.name ?? formatClock(snapshot.seconds)}`"
          @click="backtrack(snapshot)"
        >
          <Undo2 />Backtrack
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
li {
  padding: 0.2rem 0;
  border-top: 1px solid var(--line);
}
</style>
