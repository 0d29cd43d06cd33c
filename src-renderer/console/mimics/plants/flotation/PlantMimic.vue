<script setup lang="ts">
import { useMimic } from '../../mimic-source'
import LongBank from './LongBank.vue'
import ShortBank from './ShortBank.vue'

/** With more, a cell has no room for its own readings. */
const MOST_IN_FULL = 4

const cells = useMimic().plant.loops.filter(({ setpoint }) => setpoint === 'froth.depth').length
</script>

<template>
  <component :is="cells > MOST_IN_FULL ? LongBank : ShortBank" :cells="cells" />
</template>
