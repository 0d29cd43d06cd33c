<script setup lang="ts">
/** Froth as an operator reads it: how fast it runs to the lip, how big its bubbles are, and how well loaded. */
import { computed, useId } from 'vue'
import { frothClock } from './froth-clock'
import { useMimic } from './mimic-source'

const props = defineProps<{
  y: number
  width: number
  height: number
  /** cm/s */
  speed: number
  /** mm */
  bubbleSize: number
  /** From 0, barren, to 100, brassy with mineral. */
  colour: number
}>()

const { run } = useMimic()
const pattern = useId()
const scale = computed(() => Math.round(props.bubbleSize || 22) / 22)
const fill = computed(() => `color-mix(in oklab, #ab934f ${Math.round(props.colour || 0)}%, #c9ccce)`)
const travel = frothClock(() => (run.moving() ? props.speed || 0 : 0))
</script>

<template>
  <pattern
    :id="pattern"
    width="22"
    height="19"
    patternUnits="userSpaceOnUse"
    :patternTransform="`translate(${travel} ${y}) scale(${scale})`"
  >
    <circle cx="5.500" cy="5" r="4.600" />
    <circle cx="16" cy="4.500" r="3.600" />
    <circle cx="12" cy="14" r="4.400" />
    <circle cx="20" cy="11" r="1.700" />
    <circle cx="3.500" cy="15" r="2.800" />
  </pattern>
  <rect :y="y" :width="width" :height="height" :style="{ fill }" />
  <rect :y="y" :width="width" :height="height" :fill="`url(#${pattern})`" />
</template>

<style scoped>
circle {
  fill: rgb(255 255 255 / 28%);
  stroke: rgb(40 40 40 / 38%);
  stroke-width: 0.7;
}
</style>
