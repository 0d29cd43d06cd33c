<script setup lang="ts">
import { useQuestions } from '../stores/questions'
import ModalDialog from './ModalDialog.vue'

const questions = useQuestions()
</script>

<template>
  <ModalDialog
    v-if="questions.open"
    :key="questions.open.title"
    :title="questions.open.title"
    :width="32"
    @close="questions.withdraw"
  >
    <p class="prose">{{ questions.open.detail }}</p>
    <template #actions>
      <button type="button" @click="questions.withdraw">Cancel</button>
      <button
        v-for="(answer, i) in questions.open.answers"
        :key="i"
        type="button"
        :class="{ primary: i === questions.open.answers.length - 1 }"
        @click="questions.open.settle(i)"
      >
        <span class="clip">{{ answer }}</span>
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
button {
  max-width: 13rem;
}
</style>
