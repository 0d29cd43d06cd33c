<script setup lang="ts">
import { computed } from 'vue'
import EmptyState from '../components/EmptyState.vue'
import JobProgress from '../components/JobProgress.vue'
import FileLines from './FileLines.vue'
import ImportOutcome from './ImportOutcome.vue'
import MappingStep from './MappingStep.vue'
import OpenQuestion from './OpenQuestion.vue'
import ReadingOptions from './ReadingOptions.vue'
import { chooseFile, fileName, importing, previewing, reset, wizard } from './wizard'

const isBusy = computed(() => previewing.running || importing.running)

// An import that was finished on an earlier visit is in the history now.
if (importing.result) reset()
</script>

<template>
  <div class="screen">
    <header class="row">
      <h1>Import</h1>
      <span class="grow clip muted">{{ wizard.file && fileName(wizard.file) }}</span>
      <button v-if="wizard.preview || importing.result" :disabled="isBusy" @click="chooseFile">
        Choose another file…
      </button>
      <RouterLink class="button" to="/history">Back to the history</RouterLink>
    </header>
    <ImportOutcome v-if="importing.result" :result="importing.result" />
    <template v-else-if="wizard.preview">
      <section class="panel stack" aria-label="The file">
        <FileLines
          v-if="wizard.preview.lines.length > 0"
          :class="{ short: wizard.preview.report }"
          :lines="wizard.preview.lines"
        />
        <p v-if="wizard.preview.refusal" class="error prose" role="alert">{{ wizard.preview.refusal }}</p>
        <ReadingOptions />
        <JobProgress :job="previewing" stage="Reading the file" :done="previewing.progress?.done ?? null" />
      </section>
      <OpenQuestion
        v-if="wizard.preview.question"
        :key="wizard.preview.question.text"
        :question="wizard.preview.question"
      />
      <MappingStep v-if="wizard.preview.report" :report="wizard.preview.report" />
    </template>
    <template v-else>
      <JobProgress :job="previewing" stage="Reading the file" :done="previewing.progress?.done ?? null" />
      <JobProgress :job="importing" stage="Importing" :done="importing.progress" />
      <section v-if="previewing.running && previewing.progress" class="panel" aria-label="The file">
        <FileLines :lines="previewing.progress.lines" />
      </section>
      <EmptyState
        v-if="!isBusy"
        title="Bring in a plant's own record"
        text="Choose a CSV, TSV or xlsx file from the historian, with a column per tag or a row per tag and time. You see how it is read before anything is stored. A run file from another copy of this app opens here too."
      >
        <button class="primary" @click="chooseFile">Choose a file…</button>
      </EmptyState>
    </template>
  </div>
</template>

<style scoped>
header {
  gap: 0.8rem;
}
.short {
  max-height: 7.2rem;
}
</style>
