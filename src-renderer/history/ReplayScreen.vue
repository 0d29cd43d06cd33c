<script setup lang="ts">
import { shallowRef } from 'vue'
import { useRoute } from 'vue-router'
import { messageOf } from '#shared/errors'
import type { RunView } from '#shared/live'
import type { Moment } from '#shared/run'
import { call } from '../bridge'
import EmptyState from '../components/EmptyState.vue'
import ReplayConsole from './ReplayConsole.vue'

const props = defineProps<{ run: number }>()
const { at } = useRoute().query
const opened = shallowRef<[RunView, Moment]>()
const failure = shallowRef<string>()

Promise.all([
  call('runs.view', props.run),
  call('runs.moment', { run: props.run, seconds: Number(at ?? 0) }),
]).then(
  (loaded) => (opened.value = loaded),
  (error: unknown) => (failure.value = messageOf(error)),
)
</script>

<template>
  <ReplayConsole v-if="opened" :view="opened[0]" :first="opened[1]" />
  <div v-else-if="failure" class="screen">
    <EmptyState title="This run cannot be opened" :text="failure"
      ><RouterLink class="button" to="/history">Back to the history</RouterLink></EmptyState
    >
  </div>
</template>
