<script setup lang="ts">
import { findById } from '#shared/errors'
import type { PlantDescription } from '#shared/plant'
import AlarmRow from './AlarmRow.vue'
import FieldTable from './FieldTable.vue'

defineProps<{ plant: PlantDescription }>()
const COLUMNS = [
  ['Alarm'],
  ['Usual value', 6.5],
  ['Side', 3.4],
  ['Limit', 5.2],
  ['Deadband', 5.2],
  ['Delay, s', 4.4],
  ['Priority', 7.2],
] as const
</script>

<template>
  <FieldTable
    title="Alarms"
    help="A limit that you leave empty is placed around this plant's own steady state. An alarm clears once its reading is back inside by the deadband."
    :columns="COLUMNS"
  >
    <AlarmRow
      v-for="alarm in plant.alarms"
      :key="alarm.id"
      :alarm="alarm"
      :tag="findById(plant.tags, alarm.tag, 'tag')"
    />
  </FieldTable>
</template>
