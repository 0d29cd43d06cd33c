<script setup lang="ts">
/** One trainee's record. The slot holds what only an instructor may do. */
import { FileText } from '@lucide/vue'
import { RECORDS_KEY, skillsTable, transcriptOf } from '#shared/record-reports'
import type { TraineeRecord } from '#shared/records'
import { call } from '../bridge'
import TextTable from '../components/TextTable.vue'
import { useNotices } from '../stores/notices'
import AttemptsTable from './AttemptsTable.vue'
import SaveResults from './SaveResults.vue'

const props = defineProps<{ record: TraineeRecord; canVoid?: boolean }>()

async function saveTranscript(): Promise<void> {
  const file = await call('reports.savePdf', transcriptOf(props.record))
  useNotices().tell(file && `The transcript is in ${file}.`)
}
</script>

<template>
  <header class="row">
    <slot name="back" />
    <h1 class="clip">{{ record.name }}</h1>
    <span class="grow muted clip">{{ record.employeeNumber }}</span>
    <button @click="saveTranscript"><FileText />Transcript as PDF…</button>
    <SaveResults :trainee="record.name" />
    <slot />
  </header>
  <section class="panel stack" aria-label="Skills">
    <p v-if="record.suggestion" class="prose">
      <b>Next: {{ record.suggestion.skill }}.</b> {{ record.suggestion.reason }} Take “{{
        record.suggestion.title
      }}” as {{ record.suggestion.purpose === 'assessment' ? 'an assessment' : 'practice' }}.
    </p>
    <TextTable :table="skillsTable(record.skills)" />
    <p class="small muted">{{ RECORDS_KEY }}</p>
  </section>
  <section class="panel stack">
    <h2>Attempts</h2>
    <AttemptsTable :attempts="record.attempts" :can-void="canVoid" />
  </section>
</template>
