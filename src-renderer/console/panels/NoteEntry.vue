<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '#shared/limits'
import { call } from '../../bridge'

const props = defineProps<{ byTrainee?: boolean }>()
const author = props.byTrainee ? 'trainee' : 'instructor'
const text = ref('')
void call('live.unsentNote', author).then((unsent) => (text.value ||= unsent))

async function add(): Promise<void> {
  await call('live.note', { author, text: text.value })
  text.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="add">
    <input
      v-model="text"
      class="grow"
      :maxlength="LIMITS.textLength"
      aria-label="Note"
      :placeholder="byTrainee ? 'Write in the log' : 'A note for the debrief'"
      @input="call('live.typeNote', { author, text })"
    />
    <button :disabled="text.trim() === ''">Add note</button>
  </form>
</template>
