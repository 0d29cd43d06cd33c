<script setup lang="ts">
import { computed } from 'vue'
import { rangeBars } from '#shared/range-bars'
import type { Ranges } from '#shared/report'

const props = defineProps<{ ranges: Ranges }>()
const layout = computed(() => rangeBars(props.ranges))
</script>

<template>
  <figure>
    <template v-for="({ label, colour, left, width, mark, ends }, i) in layout.bars" :key="i">
      <span class="prose">{{ label }}</span>
      <svg width="100%" height="30" role="img" :aria-label="ends.join(' to ')">
        <rect :x="`${layout.zero}%`" width="1" height="30" opacity="0.5" />
        <rect :x="`${left}%`" y="8" :width="`${width}%`" height="14" :fill="colour" />
        <rect :x="`${mark}%`" y="4" width="2" height="22" />
        <text :x="`${left}%`" y="20" dx="-6" text-anchor="end">{{ ends[0] }}</text>
        <text :x="`${left + width}%`" y="20" dx="6">{{ ends[1] }}</text>
      </svg>
    </template>
    <figcaption class="small muted">
      {{ ranges.label }}. The thin line is no gain, and the thick mark is the middle estimate.
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  grid-template-columns: fit-content(35%) 1fr;
  align-items: center;
}
svg {
  fill: var(--ink);
}
figcaption {
  grid-column: 1 / -1;
}
</style>
