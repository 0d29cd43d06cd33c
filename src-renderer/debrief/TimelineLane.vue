<script setup lang="ts">
/** One named row of the timeline. All rows share their left edge, and so their time axis. */
defineProps<{ name: string }>()
</script>

<template>
  <div class="lane">
    <div class="small">
      <div class="prose name">{{ name }}</div>
      <slot name="key" />
    </div>
    <slot />
  </div>
</template>

<style scoped>
.lane {
  display: grid;
  grid-template-columns: 14rem minmax(0, 1fr);
  padding: 0.2rem 0;
  border-top: 1px solid var(--grid);
  break-inside: avoid;
}
.name {
  font-weight: 560;
}
</style>
