<script setup lang="ts">
/** A sample of a line, for legends. */
defineProps<{ colour: string; dash?: readonly number[] }>()
</script>

<template>
  <svg width="26" height="8" aria-hidden="true">
    <path d="M0 4h26" stroke-width="2.5" :style="{ stroke: colour }" :stroke-dasharray="dash?.join(' ')" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
}
</style>
