<script setup lang="ts">
/** Open for as long as it is mounted. Escape and the close button emit `close`. */
import { X } from '@lucide/vue'
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'

const { title, width = 34 } = defineProps<{ title: string; /** rem */ width?: number }>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef('dialog')
const titleId = useId()

onMounted(() => dialog.value?.showModal())
// Closing, rather than just removing it, hands the focus back.
onBeforeUnmount(() => dialog.value?.close())
</script>

<template>
  <dialog
    ref="dialog"
    class="panel"
    :style="{ width: `${width}rem` }"
    :aria-labelledby="titleId"
    @cancel.prevent="emit('close')"
  >
    <div class="stack">
      <h2 :id="titleId" class="prose">{{ title }}</h2>
      <slot />
      <div v-if="$slots.actions" class="row actions"><slot name="actions" /></div>
    </div>
    <button class="quiet small close" aria-label="Close" @click="emit('close')"><X /></button>
  </dialog>
</template>

<style scoped>
dialog {
  padding: 1.2rem;
  color: inherit;
  box-shadow: var(--shadow);
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
.stack {
  gap: 0.9rem;
}
h2 {
  padding-right: 2rem;
  font-size: 1.25rem;
}
.actions {
  justify-content: end;
}
.close {
  position: absolute;
  top: 1rem;
  right: 0.9rem;
}
</style>
