<script setup lang="ts">
/** Says why there is nothing here, and what to do next. */
defineProps<{ title: string; text: string }>()
</script>

<template>
  <div class="empty stack">
    <h2>{{ title }}</h2>
    <p class="muted prose">{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 36rem;
  margin: auto;
  padding: 2rem 1rem;
  text-align: center;
}
</style>
