<script setup lang="ts">
import { FileDown } from '@lucide/vue'
import { ref, watch } from 'vue'
import type { Report } from '#shared/report'
import { call } from '../bridge'
import { useNotices } from '../stores/notices'

const props = defineProps<{
  /** The result that is reported. A saved report is on offer until this changes. */
  of: object
  report: () => Report
}>()

const saved = ref<string | null>(null)
watch(
  () => props.of,
  () => (saved.value = null),
)

async function save(): Promise<void> {
  const file = await call('reports.save', props.report())
  useNotices().tell(file && `The report is in ${file}.`)
  saved.value = file ?? saved.value
}

async function savePdf(): Promise<void> {
  const file = await call('reports.savePdf', props.report())
  useNotices().tell(file && `The report is in ${file}.`)
}
</script>

<template>
  <button v-if="saved" class="small" @click="call('reports.open', saved)">Open the report</button>
  <button class="small" @click="save"><FileDown />Save as a report…</button>
  <button class="small" @click="savePdf"><FileDown />Save as PDF…</button>
</template>
