<script setup lang="ts">
import { useMimic } from '../../mimic-source'

defineProps<{ x: number; y: number }>()
const rows = useMimic().parameter('rows')
</script>

<template>
  <g v-if="rows > 1" :transform="`translate(${x} ${y})`">
    <text class="heading">{{ rows }} rows alike</text>
    <text y="14" class="caption">One is drawn.</text>
    <text y="27" class="caption">Flows are for all.</text>
  </g>
</template>
