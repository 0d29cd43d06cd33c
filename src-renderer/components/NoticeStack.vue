<script setup lang="ts">
import { X } from '@lucide/vue'
import { useNotices } from '../stores/notices'

const notices = useNotices()
</script>

<template>
  <div class="notices stack no-print" role="status">
    <div
      v-for="{ text, isFailure, link } in notices.list"
      :key="text"
      class="panel row"
      :class="{ failure: isFailure }"
    >
      <p class="grow prose" :role="isFailure ? 'alert' : undefined">{{ text }}</p>
      <RouterLink v-if="link" class="button primary small" :to="link.to" @click="notices.dismiss(text)">{{
        link.label
      }}</RouterLink>
      <button class="quiet small" aria-label="Dismiss" @click="notices.dismiss(text)"><X /></button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 20;
  bottom: 4.2rem;
  left: 50%;
  width: 38rem;
  translate: -50%;
}
.panel {
  padding: 0.5rem 0.5rem 0.5rem 0.9rem;
  border-left: 4px solid var(--accent);
  background: var(--raised);
  box-shadow: var(--shadow);
}
.failure {
  border-left-color: var(--danger);
}
</style>
