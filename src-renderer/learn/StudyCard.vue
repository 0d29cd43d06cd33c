<script setup lang="ts">
import { cloneDeep, isEqual } from 'es-toolkit'
import type { StudyOffer } from '#shared/learning'
import { call } from '../bridge'
import JobProgress from '../components/JobProgress.vue'
import { studyForm, studying } from './learn-state'
import MethodChoices from './MethodChoices.vue'

const props = defineProps<{ study: StudyOffer }>()
const { job } = studying
const form = studyForm(props.study.id)

async function run(): Promise<void> {
  Object.assign(studying, { id: props.study.id, form: cloneDeep(form) })
  await job.run({
    study: props.study.id,
    choices: form.choices,
    repeats: form.repeats || undefined,
    evaluations: form.evaluations || undefined,
  })
}
</script>

<template>
  <form class="panel stack" :aria-label="study.label" @submit.prevent="run">
    <h2>{{ study.label }}</h2>
    <p>{{ study.description }}</p>
    <div class="settings">
      <MethodChoices v-model="form.choices" :choices="study.choices" />
      <label v-if="study.usualRepeats" class="field"
        >Runs of each method<input
          v-model.number="form.repeats"
          type="number"
          min="2"
          max="200"
          :placeholder="String(study.usualRepeats)"
      /></label>
      <label v-if="study.usualEvaluations" class="field"
        >Episodes in each run<input
          v-model.number="form.evaluations"
          type="number"
          min="1"
          :placeholder="String(study.usualEvaluations)"
      /></label>
    </div>
    <div class="row"><button class="primary" :disabled="job.running">Run the study…</button></div>
    <template v-if="studying.id === study.id">
      <JobProgress :job="job" :stage="job.progress?.stage ?? 'Starting'" :done="job.progress?.done ?? null" />
      <template v-if="job.result && isEqual(form, studying.form)">
        <ul>
          <li v-for="finding in job.result.findings" :key="finding">{{ finding }}</li>
        </ul>
        <div class="row">
          <button type="button" @click="call('reports.open', job.result.file)">Open the report</button>
          <span class="clip muted small">{{ job.result.file }}</span>
        </div>
      </template>
    </template>
  </form>
</template>

<style scoped>
.settings {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6rem;
}
ul {
  padding-left: 1.2rem;
}
</style>
