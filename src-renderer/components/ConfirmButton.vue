<script setup lang="ts">
/** A button that asks before it does something that cannot be undone. */
import { ref } from 'vue'
import ModalDialog from './ModalDialog.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ question: string; detail: string; answer: string }>()
const emit = defineEmits<{ confirm: [] }>()
const asking = ref(false)

function confirm(): void {
  asking.value = false
  emit('confirm')
}
</script>

<template>
  <button v-bind="$attrs" type="button" @click="asking = true"><slot /></button>
  <ModalDialog v-if="asking" :title="question" :width="28" @close="asking = false">
    <p>{{ detail }}</p>
    <template #actions>
      <button type="button" @click="asking = false">Cancel</button>
      <button type="button" class="primary" @click="confirm">{{ answer }}</button>
    </template>
  </ModalDialog>
</template>
