<script setup lang="ts">
import { ref } from 'vue'
import { LIMITS } from '#shared/limits'
import { call } from '../../bridge'

/** An instructor's note stays hidden until the debrief. */
const props = defineProps<{ byTrainee?: boolean }>()
const text = ref('')

async function add(): Promise<void> {
  await call('live.note', { text: text.value, hidden: !props.byTrainee })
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
    />
    <button :disabled="text.trim() === ''">Add note</button>
  </form>
</template>
