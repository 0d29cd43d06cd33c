<script setup lang="ts">
import { Wrench } from '@lucide/vue'
import { computed } from 'vue'
import { formatClock, formatDuration, formatMoney } from '#shared/format'
import type { Item } from '#shared/plant'
import { useRun } from '../run-context'

const props = defineProps<{ item: Item }>()
const run = useRun()
const job = computed(() => run.status?.maintenance.find(({ item }) => item === props.item.id))
</script>

<template>
  <div class="row small">
    <span class="grow clip" :title="item.label"
      ><slot>{{ item.label }}</slot></span
    >
    <span class="muted">{{
      job
        ? `due ${formatClock(job.dueAt)}`
        : `${formatMoney(item.cost)}, ${formatDuration(60 * item.minutes)}`
    }}</span>
    <button
      class="small"
      :disabled="!!job"
      :aria-label="`Call maintenance to ${item.label}`"
      @click="run.act({ type: 'maintenance', item: item.id })"
    >
      <Wrench />{{ job ? 'Called' : 'Call' }}
    </button>
  </div>
</template>
