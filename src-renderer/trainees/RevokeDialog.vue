<script setup lang="ts">
/** Asks who takes something back, and why. */
import { ref } from 'vue'
import type { Revocation } from '#shared/attempt'
import { LIMITS } from '#shared/limits'
import FormDialog from '../components/FormDialog.vue'
import { signer } from './signer'

defineProps<{
  title: string
  detail: string
  answer: string
  save: (revocation: Revocation) => Promise<void>
}>()
defineEmits<{ close: [] }>()
const reason = ref('')
</script>

<template>
  <FormDialog
    :title="title"
    :answer="answer"
    :width="30"
    :ready="!!reason.trim() && !!signer.trim()"
    :save="() => save({ by: signer, reason })"
    @close="$emit('close')"
  >
    <p class="prose">{{ detail }}</p>
    <label class="field">Reason<input v-model="reason" :maxlength="LIMITS.reasonLength" /></label>
    <label class="field">Your name<input v-model="signer" :maxlength="LIMITS.nameLength" /></label>
  </FormDialog>
</template>
