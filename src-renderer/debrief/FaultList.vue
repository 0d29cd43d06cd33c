<script setup lang="ts">
import type { FaultStory } from '#shared/debrief'
import { formatClock } from '#shared/format'

defineProps<{ faults: readonly FaultStory[] }>()
</script>

<template>
  <section class="panel stack">
    <h2>Faults and disturbances</h2>
    <table>
      <thead>
        <tr>
          <th>From</th>
          <th>To</th>
          <th>What</th>
          <th>How to tell</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(fault, i) in faults" :key="i">
          <td>{{ formatClock(fault.startedAt) }}</td>
          <td>{{ fault.endedAt === null ? 'end' : formatClock(fault.endedAt) }}</td>
          <th scope="row">{{ fault.text }} <span v-if="fault.hidden" class="chip">hidden</span></th>
          <td class="muted">{{ fault.signs }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  break-inside: avoid;
}
tbody :is(th, td) {
  font-variant-numeric: tabular-nums;
  vertical-align: top;
}
</style>
