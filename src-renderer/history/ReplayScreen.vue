<script setup lang="ts">
import { useRoute } from 'vue-router'
import EmptyState from '../components/EmptyState.vue'
import { useFallibleQuery } from '../stores/query'
import ReplayConsole from './ReplayConsole.vue'

const props = defineProps<{ run: number }>()
const seconds = Number(useRoute().query.at ?? 0)
const { result: view, failure } = useFallibleQuery('runs.view', () => props.run)
const { result: first, failure: unreadable } = useFallibleQuery('runs.moment', () => ({
  run: props.run,
  seconds,
}))
</script>

<template>
  <ReplayConsole v-if="view && first" :key="view.summary.createdAt" :view="view" :first="first" />
  <div v-else-if="failure ?? unreadable" class="screen">
    <EmptyState title="This run cannot be opened" :text="failure ?? unreadable ?? ''"
      ><RouterLink class="button" to="/history">Back to the history</RouterLink></EmptyState
    >
  </div>
</template>
