<script setup lang="ts">
import { ref } from 'vue'
import type { FaultPlan } from '#shared/action'
import type { Condition } from '#shared/condition'
import ChoiceButtons from '../components/ChoiceButtons.vue'
import OptionalNumber from '../components/OptionalNumber.vue'
import { usePlant, useRun } from '../console/run-context'
import ConditionFields from './ConditionFields.vue'
import FaultFields from './FaultFields.vue'

const ONSETS = [
  { value: 'now', label: 'Now' },
  { value: 'later', label: 'After a time' },
  { value: 'when', label: 'On a condition' },
] as const

const run = useRun()
const plant = usePlant()
const plan = ref<FaultPlan>({ fault: plant.faults[0]?.id, rampMinutes: 0, atMinutes: 0, hidden: true })
const onset = ref<(typeof ONSETS)[number]['value']>('now')
const delay = ref<number | undefined>(30)
const when = ref<Condition>({ tag: plant.display.headline[0] ?? 'profit' })

function inject(): Promise<void> {
  const now = run.moment().seconds / 60
  const start = { now: {}, later: { atMinutes: now + (delay.value ?? 0) }, when: { when: when.value } }[
    onset.value
  ]
  return run.act({ type: 'inject', plan: { ...plan.value, ...start } })
}
</script>

<template>
  <p v-if="plant.faults.length === 0" class="muted">This plant has no faults to inject.</p>
  <form v-else class="stack" aria-label="Inject a fault" @submit.prevent="inject">
    <FaultFields v-model="plan" :plant="plant" />
    <ChoiceButtons v-model="onset" label="Starts" :options="ONSETS" small />
    <OptionalNumber
      v-if="onset === 'later'"
      v-model="delay"
      label="Minutes from now"
      :range="[0, Infinity]"
      required
    />
    <ConditionFields v-else-if="onset === 'when'" v-model="when" :plant="plant" />
    <button class="primary">{{ onset === 'now' ? 'Inject' : 'Schedule' }}</button>
  </form>
</template>
