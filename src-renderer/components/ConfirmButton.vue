<script setup lang="ts">
/** A button that asks before it does something that cannot be undone. */
import { onBeforeUnmount } from 'vue'
import { useQuestions } from '../stores/questions'

const props = defineProps<{ question: string; detail: string; answer: string }>()
const emit = defineEmits<{ confirm: [] }>()
const questions = useQuestions()

async function ask(): Promise<void> {
  if ((await questions.ask(props.question, props.detail, [props.answer])) !== null) emit('confirm')
}

// What it would act on has gone.
onBeforeUnmount(() => questions.open?.title === props.question && questions.withdraw())
</script>

<template>
  <button type="button" @click="ask"><slot /></button>
</template>
