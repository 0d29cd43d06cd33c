<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '#shared/limits'
import type { Person } from '#shared/records'
import FormDialog from '../components/FormDialog.vue'

const props = defineProps<{
  title: string
  answer: string
  initial?: Person
  save: (person: Person) => Promise<void>
}>()
defineEmits<{ close: [] }>()
const name = ref(props.initial?.name ?? '')
const employeeNumber = ref(props.initial?.employeeNumber ?? '')
</script>

<template>
  <FormDialog
    :title="title"
    :answer="answer"
    :ready="!!name.trim()"
    :save="() => save({ name: name.trim(), employeeNumber })"
    @close="$emit('close')"
  >
    <label class="field">Name<input v-model="name" :maxlength="LIMITS.nameLength" /></label>
    <label class="field"
      >Employee number, if any<input v-model="employeeNumber" :maxlength="LIMITS.nameLength"
    /></label>
  </FormDialog>
</template>
