<script setup lang="ts">
import { computed } from 'vue'
import type { FaultStatus } from '#shared/action'
import { formatClock } from '#shared/format'
import { describeFault, describeOnset } from '#shared/wording'
import { usePlant, useRun } from '../console/run-context'

const run = useRun()
const plant = usePlant()

/** Active first, then scheduled, then over. */
const rank = ({ startedAt, endedAt }: FaultStatus): number =>
  endedAt !== null ? 2 : startedAt === null ? 1 : 0
const faults = computed(() =>
  (run.status?.faults ?? []).map((fault, index) => ({ ...fault, index })).sort((a, b) => rank(a) - rank(b)),
)

function stateOf({ plan, startedAt, endedAt }: FaultStatus): string {
  if (startedAt === null) return endedAt === null ? `Starts ${describeOnset(plant, plan)}` : 'Cancelled'
  return endedAt === null
    ? `Active since ${formatClock(startedAt)}`
    : `${formatClock(startedAt)} to ${formatClock(endedAt)}`
}
</script>

<template>
  <p v-if="faults.length === 0" class="small muted">
    No fault is active or scheduled. The shadow meets whatever you inject.
  </p>
  <ul v-else class="plain" aria-label="Faults of this shift">
    <li
      v-for="fault in faults"
      :key="fault.index"
      class="row"
      :class="{ muted: fault.endedAt !== null, active: rank(fault) === 0 }"
    >
      <div class="grow">
        <p>{{ describeFault(plant, fault.plan) }}</p>
        <p class="small muted">{{ stateOf(fault) }}{{ fault.plan.hidden ? ' · hidden' : '' }}</p>
      </div>
      <button
        v-if="fault.endedAt === null"
        class="small"
        @click="run.act({ type: 'clear', index: fault.index })"
      >
        {{ fault.startedAt === null ? 'Cancel' : 'Clear' }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  padding: 0.3rem 0.4rem;
  border-top: 1px solid var(--line);
}
.active {
  background: var(--selected);
}
</style>
