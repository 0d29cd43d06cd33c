<script setup lang="ts">
/** A commissioning as it runs, and then how its controllers did. */
import { whenever } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { computed, useTemplateRef } from 'vue'
import type { ListedPlant } from '#shared/ipc/plants'
import ComparisonResult from '../compare/ComparisonResult.vue'
import JobProgress from '../components/JobProgress.vue'
import { commissioned, commissioning as job } from './commission-state'

const props = defineProps<{ plants: readonly ListedPlant[] }>()
const panel = useTemplateRef('panel')
/** A result says nothing of a plant that has been edited or deleted since. */
const result = computed(() =>
  props.plants.some(({ site }) => isEqual(site, commissioned.value?.site)) ? job.result : null,
)

whenever(panel, (element) => element.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <template v-if="commissioned && (job.running || job.error || result)">
    <section ref="panel" class="panel stack" aria-label="Commissioning">
      <div class="row">
        <h2 class="grow prose">{{ result ? 'Commissioned' : 'Commissioning' }}: {{ commissioned.title }}</h2>
        <button v-if="!job.running" class="small" @click="commissioned = null">Close</button>
      </div>
      <JobProgress :job="job" :stage="job.progress?.stage ?? 'Starting'" :done="job.progress?.done ?? null" />
      <p v-if="job.running" class="muted">
        Each controller is tuned on the simulator. You can use other screens meanwhile. If you cancel, the
        plant keeps the controllers that it has.
      </p>
      <p v-for="note in result?.notes" :key="note" class="prose">{{ note }}</p>
    </section>
    <ComparisonResult v-if="result" :comparison="result.check" without-trends />
  </template>
</template>
