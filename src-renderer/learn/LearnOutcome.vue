<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { LOSES_TO_FIXED } from '#shared/caveats'
import { formatNumber } from '#shared/format'
import type { LearningProgress } from '#shared/learning'
import ComparisonResult from '../compare/ComparisonResult.vue'
import EmptyState from '../components/EmptyState.vue'
import JobProgress from '../components/JobProgress.vue'
import { useQuery } from '../stores/query'
import { learning } from './learn-state'
import LearningCharts from './LearningCharts.vue'
import PolicyActions from './PolicyActions.vue'

const policies = useQuery('policies.list', () => undefined)
/** The buttons go by the policy's name, so they go when the name does. */
const isInLibrary = computed(() => policies.value?.some(({ name }) => name === learning.result?.policy.name))

/** Not every update carries plots, so the last ones stay up. */
const plots = shallowRef<Pick<LearningProgress, 'curves' | 'episode'>>({})
watch(
  () => learning.progress,
  (update) =>
    (plots.value = update
      ? { curves: update.curves ?? plots.value.curves, episode: update.episode ?? plots.value.episode }
      : {}),
  { immediate: true },
)
</script>

<template>
  <div class="stack">
    <div v-if="learning.running || learning.error" class="panel">
      <JobProgress
        :job="learning"
        :stage="learning.progress?.stage ?? 'Starting'"
        :done="learning.progress?.done ?? null"
        :cancel-label="plots.episode ? 'Stop, and keep the best so far' : 'Stop'"
      />
    </div>
    <template v-if="learning.result">
      <section class="panel stack" aria-label="The learned policy">
        <p v-if="learning.result.policy.beatsFixed === false" class="error" role="alert">
          {{ LOSES_TO_FIXED }}
        </p>
        <div class="row wrap">
          <h2 class="prose">{{ learning.result.policy.name }}</h2>
          <span v-if="learning.result.policy.unproven" class="chip">unproven</span>
          <span class="grow muted"
            >learned in {{ formatNumber(learning.result.seconds, 1) }} s{{
              isInLibrary ? ', and saved to the library' : ''
            }}</span
          >
          <PolicyActions v-if="isInLibrary" :policy="learning.result.policy" prominent />
        </div>
        <p class="row">
          <b class="score number">{{
            formatNumber(learning.result.score, Math.abs(learning.result.score) < 10 ? 3 : 0)
          }}</b>
          {{ learning.result.scoreLabel }}
        </p>
        <p v-for="note in learning.result.notes" :key="note" class="muted">{{ note }}</p>
      </section>
      <LearningCharts :curves="learning.result.curves" :episode="plots.episode" />
      <ComparisonResult :comparison="learning.result.check" without-trends />
    </template>
    <LearningCharts v-else-if="learning.running" :curves="plots.curves ?? []" :episode="plots.episode" />
    <EmptyState
      v-else-if="!learning.error"
      title="Train a controller of your own"
      text="Choose a plant and a method, and press Learn. The result is checked against the baselines on seeds that it has not seen, and saved to the library, ready for the console."
    />
  </div>
</template>

<style scoped>
.score {
  font-size: 1.8rem;
  font-weight: 620;
  line-height: 1;
}
</style>
