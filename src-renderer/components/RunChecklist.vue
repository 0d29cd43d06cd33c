<script setup lang="ts">
/** Ticks stored runs, by number. A run that leaves the list loses its tick. */
import { computed, watchEffect } from 'vue'
import { describeCredits } from '#shared/credit'
import { formatDuration } from '#shared/format'
import type { RunSummary } from '#shared/run'

const props = defineProps<{
  legend: string
  /** Null until they are known. */ runs: readonly RunSummary[] | null
  empty: string
}>()
const chosen = defineModel<number[]>({ required: true })

const NEWEST_LISTED = 300
const listed = computed(() =>
  props.runs?.filter(({ run }, i) => i < NEWEST_LISTED || chosen.value.includes(run)),
)

watchEffect(() => {
  const kept = chosen.value.filter((ticked) => props.runs?.some(({ run }) => run === ticked) ?? true)
  if (kept.length < chosen.value.length) chosen.value = kept
})
</script>

<template>
  <fieldset>
    <legend class="small muted">{{ legend }}</legend>
    <div class="runs">
      <label v-for="run in listed" :key="run.run" class="row">
        <input v-model="chosen" type="checkbox" :value="run.run" />
        <span class="number muted">{{ run.run }}</span>
        <span class="title clip" :title="run.title">{{ run.title }}</span>
        <span class="clip muted small"
          >{{ describeCredits(run.credits) }} · {{ formatDuration(3600 * run.hours)
          }}<template v-if="run.seed !== null"> · seed {{ run.seed }}</template></span
        >
      </label>
      <p v-if="runs?.length === 0" class="muted">{{ empty }}</p>
    </div>
  </fieldset>
</template>

<style scoped>
.runs {
  max-height: 8.5rem;
  padding: 0.3rem 0.5rem;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 3px;
  background: var(--raised);
}
.title {
  flex: none;
  max-width: 55%;
}
</style>
