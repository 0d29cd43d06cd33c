<script setup lang="ts">
/** The file itself, for what the forms do not cover: a lesson's aims, hints and solution, and scripts. */
import { ref, watch } from 'vue'
import { messageOf } from '#shared/errors'
import type { Scenario } from '#shared/scenario'
import { call } from '../bridge'

const draft = defineModel<Scenario>({ required: true })
const text = ref('')
const problem = ref<string | null>(null)
watch(draft, (scenario) => (text.value = JSON.stringify(scenario, null, 2)), { immediate: true })

async function apply(): Promise<void> {
  try {
    draft.value = await call('scenarios.check', JSON.parse(text.value))
    problem.value = null
  } catch (error) {
    problem.value = messageOf(error)
  }
}
</script>

<template>
  <div class="stack source">
    <p v-if="problem" class="error prose" role="alert">{{ problem }}</p>
    <p v-else class="muted">
      This is the file. Add a <code>lesson</code> to have the shift scored: beginning from a bundled lesson is
      the quickest way. Help describes every field. Changes apply when you leave the box.
    </p>
    <textarea v-model="text" class="grow" aria-label="The scenario file" spellcheck="false" @change="apply" />
  </div>
</template>

<style scoped>
.source {
  height: 100%;
}
textarea {
  font-family: monospace;
  resize: none;
  outline-offset: -2px;
}
</style>
