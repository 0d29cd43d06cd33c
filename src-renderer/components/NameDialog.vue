<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '#shared/limits'
import FormDialog from './FormDialog.vue'

const { initial = '' } = defineProps<{
  title: string
  answer: string
  initial?: string
  save: (name: string) => Promise<void>
}>()
defineEmits<{ close: [] }>()
const name = ref(initial)
</script>

<template>
  <FormDialog
    :title="title"
    :answer="answer"
    :ready="!!name.trim()"
    :save="() => save(name.trim())"
    @close="$emit('close')"
  >
    <label class="field">Name<input v-model="name" :maxlength="LIMITS.nameLength" /></label>
  </FormDialog>
</template>
