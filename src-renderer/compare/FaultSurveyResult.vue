<script setup lang="ts">
import { ref } from 'vue'
import {
  describeSurvey,
  faultsTable,
  SURVEY_KEY,
  surveyFindings,
  surveyReport,
  worstCasesTable,
} from '#shared/fault-report'
import type { FaultSurvey } from '#shared/fault-survey'
import TextTable from '../components/TextTable.vue'
import SaveReport from './SaveReport.vue'

const FIRST_SHOWN = 12

defineProps<{ survey: FaultSurvey }>()
const showsAll = ref(false)
</script>

<template>
  <section class="panel stack" aria-label="Results">
    <div class="row">
      <h2 class="grow prose">{{ survey.plant.title }}: controllers against faults</h2>
      <SaveReport :of="survey" :report="() => surveyReport(survey)" />
    </div>
    <p class="muted">{{ describeSurvey(survey) }}</p>
    <ul>
      <li v-for="finding in surveyFindings(survey)" :key="finding">{{ finding }}</li>
    </ul>
    <TextTable v-if="worstCasesTable(survey).rows.length > 0" :table="worstCasesTable(survey)" />
    <p class="small muted">{{ SURVEY_KEY }}</p>
  </section>
  <section class="panel stack" aria-label="Every fault">
    <div class="row">
      <h2 class="grow">The worst faults first</h2>
      <label v-if="survey.faults.length > FIRST_SHOWN" class="row">
        <input v-model="showsAll" type="checkbox" />Show all {{ survey.faults.length }}
      </label>
    </div>
    <TextTable :table="faultsTable(survey, showsAll ? Infinity : FIRST_SHOWN)" />
  </section>
</template>

<style scoped>
ul {
  padding-left: 1.2rem;
}
</style>
