<script setup lang="ts">
import { Scale } from '@lucide/vue'
import { isEqual } from 'es-toolkit'
import { useRouter } from 'vue-router'
import type { ListedPlant } from '#shared/ipc/plants'
import { judge, judged, judging } from './fit-state'

const props = defineProps<{ plant: ListedPlant }>()
const router = useRouter()

/** A verdict that is made, or being made, for this very plant is shown and not begun again. */
async function open(): Promise<void> {
  const isAtHand = isEqual(judged.value?.site, props.plant.site) && (judging.running || !!judging.result)
  if (!isAtHand && props.plant.site.fit) void judge(props.plant)
  await router.push(`/plants/${props.plant.id}/verdict`)
}
</script>

<template>
  <button title="What each controller would gain on the real plant, as a range" @click="open">
    <Scale />Would it pay?
  </button>
</template>
