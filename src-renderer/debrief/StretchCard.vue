<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import type { LostStretch } from '#shared/debrief'
import { formatClock, formatMoney } from '#shared/format'

const props = defineProps<{ stretch: LostStretch; canRetry: boolean }>()
defineEmits<{ retry: [] }>()

const sides = computed(() => {
  const { differences, workedActions, shadowActions } = props.stretch
  const held = (side: 'worked' | 'shadow'): string =>
    differences.map((difference) => `${difference.label} ${difference[side]}`).join(', ')
  return [
    { name: 'This shift', actions: workedActions, held: held('worked') },
    { name: 'The shadow', actions: shadowActions, held: held('shadow') },
  ]
})
</script>

<template>
  <li class="panel stack">
    <h3 class="row">
      <span class="grow">{{ formatClock(stretch.from) }} to {{ formatClock(stretch.to) }}</span>
      <span class="number">{{ formatMoney(-stretch.lost) }}</span>
    </h3>
    <p v-if="stretch.faults.length > 0" class="small muted">During: {{ stretch.faults.join('; ') }}.</p>
    <dl class="stack grow small">
      <div v-for="({ name, actions, held }, side) in sides" :key="name">
        <dt>{{ name }}</dt>
        <dd v-for="(action, i) in actions" :key="i">
          <span class="muted number">{{ formatClock(action.seconds) }}</span> {{ action.text }}
        </dd>
        <dd v-if="actions.length === 0 && side === 0">No moves by hand.</dd>
        <dd v-if="held">On average: {{ held }}</dd>
        <dd v-else-if="actions.length === 0 && side > 0">The same set-points.</dd>
      </div>
    </dl>
    <button v-if="canRetry" class="no-print" @click="$emit('retry')">
      <RotateCcw />Retry from here ({{ formatClock(stretch.leadIn) }})
    </button>
  </li>
</template>

<style scoped>
dt {
  font-weight: 650;
}
</style>
