<script setup lang="ts">
/** A list that follows from the rest of the site, until the user asks to give their own. */
defineProps<{ title: string; lines: readonly string[]; action: string }>()
defineEmits<{ own: [] }>()
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <ul class="plain muted">
      <li v-for="(line, i) in lines" :key="i">{{ line }}</li>
      <li v-if="lines.length === 0">None.</li>
    </ul>
    <div>
      <button @click="$emit('own')">{{ action }}</button>
    </div>
  </section>
</template>
