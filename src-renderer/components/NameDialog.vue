<script setup lang="ts">
/** Asks for a name, and stays open to say why if it is refused. */
import { ref, useId } from 'vue'
import { messageOf } from '#shared/errors'
import { LIMITS } from '#shared/limits'
import ModalDialog from './ModalDialog.vue'

const { initial = '', save } = defineProps<{
  title: string
  answer: string
  initial?: string
  save: (name: string) => Promise<void>
}>()
const emit = defineEmits<{ close: [] }>()
const form = useId()
const name = ref(initial)
const refusal = ref('')

async function submit(): Promise<void> {
  try {
    await save(name.value.trim())
    emit('close')
  } catch (error) {
    refusal.value = messageOf(error)
  }
}
</script>

<template>
  <ModalDialog :title="title" :width="26" @close="emit('close')">
    <form :id="form" class="stack" @submit.prevent="submit">
      <label class="field">Name<input v-model="name" :maxlength="LIMITS.nameLength" /></label>
      <p v-if="refusal" class="error prose" role="alert">{{ refusal }}</p>
    </form>
    <template #actions>
      <button type="button" @click="emit('close')">Cancel</button>
      <button class="primary" :form="form" :disabled="!name.trim()">{{ answer }}</button>
    </template>
  </ModalDialog>
</template>
