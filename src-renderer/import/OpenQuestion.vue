<script setup lang="ts">
/** Asks what the file leaves open. No answer is picked beforehand, since that would be a guess. */
import { onMounted, ref, useTemplateRef } from 'vue'
import type { Question } from '#shared/exchange'
import { answer, previewing } from './wizard'

const props = defineProps<{ question: Question }>()
const chosen = ref<string | number>('')
const form = useTemplateRef<HTMLElement>('form')

onMounted(() => form.value?.querySelector('input')?.focus())
</script>

<template>
  <form ref="form" class="panel stack" @submit.prevent="answer({ [props.question.field]: chosen })">
    <fieldset>
      <legend>
        <h2 class="prose">{{ question.text }}</h2>
      </legend>
      <div class="stack">
        <label v-for="{ value, label } in question.options" :key="value" class="row">
          <input v-model="chosen" type="radio" name="answer" :value="value" required />{{ label }}
        </label>
        <label v-if="question.options.length === 0" class="row">
          <input v-model.number="chosen" type="number" min="0.001" step="any" required />seconds between rows
        </label>
      </div>
    </fieldset>
    <div class="row"><button class="primary" :disabled="previewing.running">Continue</button></div>
  </form>
</template>

<style scoped>
legend {
  margin-bottom: 0.6rem;
}
</style>
