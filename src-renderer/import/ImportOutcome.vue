<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { ImportResult } from '#shared/exchange'
import { useQuery } from '../stores/query'
import RecordSummary from './RecordSummary.vue'
import TagTable from './TagTable.vue'

const props = defineProps<{ result: ImportResult }>()
const isMapped = computed(() => props.result.tags.some(({ tag }) => tag !== null))
const methods = useQuery('learn.methods', () => props.result.plant)
const heading = useTemplateRef<HTMLElement>('heading')

onMounted(() => heading.value?.focus())
</script>

<template>
  <section class="panel stack outcome">
    <h2 ref="heading" tabindex="-1">Stored as run {{ result.run }}</h2>
    <RecordSummary :report="result" />
    <div class="row">
      <RouterLink class="button primary" :to="`/history/${result.run}/replay`">Play it back</RouterLink>
      <RouterLink v-if="isMapped" class="button" :to="`/history/${result.run}/rework`">Re-work it</RouterLink>
      <RouterLink
        v-if="isMapped"
        class="button"
        :to="{ path: '/plants/fit', query: { plant: result.plant, run: result.run } }"
        >Fit the plant to it</RouterLink
      >
      <RouterLink
        v-if="methods?.some(({ learnsFromRuns }) => learnsFromRuns)"
        class="button"
        :to="{ path: '/learn', query: { plant: result.plant, runs: result.run } }"
        >Learn from it</RouterLink
      >
      <span v-if="!result.plant" class="muted"
        >To re-work it or learn from it, import it again mapped to a plant.</span
      >
    </div>
    <TagTable v-slot="{ tag }" :tags="result.tags" :headings="isMapped ? ['Stored as'] : []">
      <td v-if="isMapped">{{ tag.tag }}</td>
    </TagTable>
  </section>
</template>

<style scoped>
.outcome {
  min-height: 0;
}
h2 {
  outline: none;
}
</style>
