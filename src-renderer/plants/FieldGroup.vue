<script setup lang="ts">
defineProps<{ title: string; help?: string }>()
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <p v-if="help" class="small muted">{{ help }}</p>
    <div class="fields"><slot /></div>
  </section>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.5rem 0.7rem;
}
</style>
