<script setup lang="ts">
import { computed } from 'vue'
import { formatValue } from '#shared/format'
import type { PlantDescription } from '#shared/plant'
import { isShown } from '#shared/tag'

const props = defineProps<{ plant: PlantDescription }>()
/** The plant's own choice of what matters, then the rest of what is worked out. */
const results = computed(() => {
  const { tags, display, loops } = props.plant
  const derived = tags.filter(
    ({ id, role }) => role === 'derived' && !loops.some(({ integralTag }) => integralTag === id),
  )
  const ids = new Set(['profit', ...display.headline, ...display.trends, ...derived.map(({ id }) => id)])
  return [...ids]
    .flatMap((id) => tags.filter((tag) => tag.id === id))
    .filter((tag) => isShown(tag) && (tag.role === 'process' || tag.role === 'derived'))
})
</script>

<template>
  <dl>
    <div v-for="tag in results" :key="tag.id">
      <dt class="small muted prose">{{ tag.label }}</dt>
      <dd>{{ formatValue(tag.nominal, tag) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.5rem 0.8rem;
}
dd {
  font-size: 1.25rem;
  font-variant-numeric: tabular-nums;
  font-weight: 620;
}
</style>
