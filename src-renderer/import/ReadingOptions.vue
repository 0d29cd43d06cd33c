<script setup lang="ts">
/** Overrides how the file is read, or changes an earlier answer. */
import { reactive, watch } from 'vue'
import { ENCODING_LABELS, TIME_UNIT_LABELS, type Mapping } from '#shared/exchange'
import { answer, previewing, wizard } from './wizard'

type Option = {
  field: keyof Mapping
  label: string
  hint?: string
  isNumber?: true
  choices?: Record<string, string>
}

const OPTIONS: readonly Option[] = [
  { field: 'headerLine', label: 'Line with the names', isNumber: true },
  { field: 'timeColumn', label: 'Time column' },
  {
    field: 'dateOrder',
    label: 'Date order',
    choices: { 'day-first': 'Day first', 'month-first': 'Month first', 'year-first': 'Year first' },
  },
  { field: 'timeUnit', label: 'A numeric time counts', choices: TIME_UNIT_LABELS },
  { field: 'periodSeconds', label: 'Seconds between rows', isNumber: true },
  { field: 'start', label: 'Start, if it has no dates', hint: '2024-03-13 06:00' },
  { field: 'decimal', label: 'Decimal mark', choices: { point: 'Point', comma: 'Comma' } },
  { field: 'goodQuality', label: 'Quality code for good' },
  { field: 'encoding', label: 'Text encoding', choices: ENCODING_LABELS },
  { field: 'sheet', label: 'Sheet' },
]

const draft = reactive<Record<string, unknown>>({})
watch(
  () => wizard.answers,
  (answers) => OPTIONS.forEach(({ field }) => (draft[field] = answers[field] ?? '')),
  { immediate: true },
)

function apply(): Promise<void> {
  return answer(
    Object.fromEntries(OPTIONS.map(({ field }) => [field, draft[field] === '' ? undefined : draft[field]])),
  )
}
</script>

<template>
  <details>
    <summary>Change how the file is read</summary>
    <form @submit.prevent="apply">
      <label v-for="{ field, label, hint, isNumber, choices } in OPTIONS" :key="field" class="field">
        {{ label }}
        <select v-if="choices" v-model="draft[field]">
          <option value="">From the file</option>
          <option v-for="(text, value) in choices" :key="value" :value="value">{{ text }}</option>
        </select>
        <input
          v-else
          v-model="draft[field]"
          :type="isNumber ? 'number' : 'text'"
          step="any"
          :placeholder="hint ?? 'From the file'"
        />
      </label>
      <button :disabled="previewing.running">Read it again</button>
    </form>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  color: var(--accent);
  cursor: pointer;
}
form {
  display: grid;
  grid-template-columns: repeat(6, 1fr);
  gap: 0.5rem;
  align-items: end;
  margin-top: 0.5rem;
}
</style>
