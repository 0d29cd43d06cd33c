<script setup lang="ts" generic="Row">
/** A titled list whose rows can be added and removed. */
import { Plus, Trash2 } from '@lucide/vue'

defineProps<{ title: string; help: string; rows: readonly Row[]; canAdd?: boolean }>()
defineEmits<{ add: []; remove: [index: number] }>()
</script>

<template>
  <section class="panel stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <p class="small muted">{{ help }}</p>
    <div v-for="(row, index) in rows" :key="index" class="line">
      <slot :row="row" :index="index" />
      <button :aria-label="`Remove row ${index + 1}`" @click="$emit('remove', index)"><Trash2 /></button>
    </div>
    <div>
      <button :disabled="!canAdd" @click="$emit('add')"><Plus />Add</button>
    </div>
  </section>
</template>

<style scoped>
.line {
  display: flex;
  align-items: end;
  gap: 0.4rem;
}
.line > :deep(.field) {
  flex: 1;
}
.line > :deep(.field:first-child) {
  flex: 2;
}
</style>
