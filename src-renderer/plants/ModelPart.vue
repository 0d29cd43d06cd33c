<script setup lang="ts">
import { findById } from '#shared/errors'
import type { Loop, PlantDescription } from '#shared/plant'
import FieldGroup from './FieldGroup.vue'
import FieldTable from './FieldTable.vue'
import { isBasic } from './form-parts'
import NumberField from './NumberField.vue'
import ParameterGroups from './ParameterGroups.vue'

const props = defineProps<{ plant: PlantDescription }>()
const gainUnit = ({ output, pv }: Loop): string =>
  [output, pv].map((id) => findById(props.plant.tags, id, 'tag').unit).join(' per ')
</script>

<template>
  <p class="muted">The usual values suit most uses. Change these only where you know your plant's own.</p>
  <ParameterGroups :parameters="plant.parameters.filter((each) => !isBasic(each))" />
  <FieldTable
    v-if="plant.loops.length > 0"
    title="Loop tuning"
    help="A gain is negative where more output lowers the measurement. A reset time of 0 turns integral action off."
    :columns="[['Loop'], ['Gain', 7], ['Unit of gain', 10], ['Reset time, min', 8]]"
  >
    <tr v-for="loop in plant.loops" :key="loop.id">
      <th scope="row">{{ loop.label }}</th>
      <td>
        <NumberField
          :path="['loops', loop.id, 'gain']"
          :label="`${loop.label}: gain`"
          :usual="loop.gain"
          in-table
        />
      </td>
      <td class="small muted">{{ gainUnit(loop) }}</td>
      <td>
        <NumberField
          :path="['loops', loop.id, 'resetMinutes']"
          :label="`${loop.label}: reset time, min`"
          :usual="loop.resetMinutes"
          in-table
        />
      </td>
    </tr>
  </FieldTable>
  <FieldTable
    v-if="plant.items.length > 0"
    title="Repairs"
    help="A call is paid for whether or not the equipment was at fault."
    :columns="[['Equipment'], ['Takes, min', 8], ['Costs, $', 8]]"
  >
    <tr v-for="{ id, label, minutes, cost } in plant.items" :key="id">
      <th scope="row">{{ label }}</th>
      <td>
        <NumberField
          :path="['items', id, 'minutes']"
          :label="`${label}: takes, min`"
          :usual="minutes"
          in-table
        />
      </td>
      <td>
        <NumberField :path="['items', id, 'cost']" :label="`${label}: costs, $`" :usual="cost" in-table />
      </td>
    </tr>
  </FieldTable>
  <FieldGroup title="Controller">
    <NumberField
      :path="['supervisorMinutes']"
      label="Acts every, min"
      :usual="plant.supervisorMinutes.usual"
      :range="plant.supervisorMinutes.range"
    />
  </FieldGroup>
</template>
