<script setup lang="ts">
/** A plant's drawing at its nominal steady state, with no shift behind it. */
import type { PlantDescription } from '#shared/plant'
import { provideStillPlant } from '../console/mimics/mimic-source'
import { mimicOf } from '../console/mimics/registry'

const props = defineProps<{ plant: PlantDescription }>()
provideStillPlant(props.plant)
</script>

<template>
  <div class="drawing" inert><component :is="mimicOf(plant.model)" /></div>
</template>

<style scoped>
.drawing {
  aspect-ratio: 940 / 372;
}
</style>
