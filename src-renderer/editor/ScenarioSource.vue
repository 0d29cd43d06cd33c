<script setup lang="ts">
/** The file itself, for what the forms do not cover: scripts, recorded feed and the rarer fields. */
import type { Scenario } from '#shared/scenario'

defineProps<{ draft: Scenario }>()
const typed = defineModel<string | null>({ required: true })
</script>

<template>
  <div class="stack source">
    <p class="muted">
      This is the file, for the few things that the forms leave out. Help describes every field. Changes are
      checked when you save or leave this tab.
    </p>
    <textarea
      :value="typed ?? JSON.stringify(draft, null, 2)"
      class="grow"
      aria-label="The scenario file"
      spellcheck="false"
      @input="typed = ($event.target as HTMLTextAreaElement).value"
    />
    <div v-if="typed !== null"><button @click="typed = null">Undo my changes to the text</button></div>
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
