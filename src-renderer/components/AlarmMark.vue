<script setup lang="ts">
/** Each priority has its own shape, colour and number. Works in a page or inside a drawing. */
import type { AlarmPriority } from '#shared/plant'

defineProps<{ priority: AlarmPriority; flashing?: boolean; cleared?: boolean }>()

const MARKS = {
  high: { outline: 'M1 1h16v16H1z', number: 1, baseline: 13 },
  medium: { outline: 'M9 0l9 17H0z', number: 2, baseline: 15 },
  low: { outline: 'M9 0l9 9-9 9-9-9z', number: 3, baseline: 13 },
}
</script>

<template>
  <svg
    viewBox="0 0 18 18"
    width="18"
    height="18"
    role="img"
    :aria-label="`${priority} priority`"
    :class="[priority, { flashing, cleared }]"
  >
    <path :d="MARKS[priority].outline" />
    <text x="9" :y="MARKS[priority].baseline">{{ MARKS[priority].number }}</text>
  </svg>
</template>

<style scoped>
svg {
  flex: none;
}
.high {
  color: var(--alarm-high);
}
.medium {
  color: var(--alarm-medium);
}
.low {
  color: var(--alarm-low);
}
path {
  fill: currentcolor;
}
svg text {
  fill: #fff;
  font-size: 11px;
  font-weight: 750;
  text-anchor: middle;
}
.medium text {
  fill: #000;
}
.cleared path {
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.5;
}
.cleared text {
  fill: var(--ink);
}
.flashing path {
  animation: flash 1s steps(1) infinite;
}
@keyframes flash {
  50% {
    opacity: 0.3;
  }
}
</style>
