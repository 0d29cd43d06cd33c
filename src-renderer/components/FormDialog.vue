<script setup lang="ts">
/** Asks for the fields in its slot, and stays open to say why if they are refused. */
import { ref, useId } from 'vue'
import { messageOf } from '#shared/errors'
import ModalDialog from './ModalDialog.vue'

const { save, width = 26 } = defineProps<{
  title: string
  answer: string
  /** Whether the fields are filled in. */
  ready: boolean
  save: () => Promise<unknown>
  /** rem */
  width?: number
}>()
const emit = defineEmits<{ close: [] }>()
const form = useId()
const saving = ref(false)
const refusal = ref('')

async function submit(): Promise<void> {
  if (saving.value) return
  saving.value = true
  try {
    await save()
    emit('close')
  } catch (error) {
    refusal.value = messageOf(error)
  } finally {
    saving.value = false
  }
}
</script>

<template>
  <ModalDialog :title="title" :width="width" @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="submit">
      <slot />
      <p v-if="refusal" class="error prose" role="alert">{{ refusal }}</p>
    </form>
    <template #actions>
      <button type="button" @click="emit('close')">Cancel</button>
      <button class="primary" :form="form" :disabled="!ready">{{ answer }}</button>
    </template>
  </ModalDialog>
</template>
