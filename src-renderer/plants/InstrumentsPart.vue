<script setup lang="ts">
import { withUnit } from '#shared/format'
import type { PlantDescription } from '#shared/plant'
import type { Tag } from '#shared/tag'
import FieldGroup from './FieldGroup.vue'
import FieldTable from './FieldTable.vue'
import NumberField from './NumberField.vue'

defineProps<{ plant: PlantDescription }>()
const FIELDS = [
  { field: 'everySeconds', heading: 'Samples every, s' },
  { field: 'delaySeconds', heading: 'Reports after, s' },
  { field: 'noise', heading: 'Noise, % of reading' },
  { field: 'absoluteNoise', heading: 'Noise, in its unit' },
] as const
const COLUMNS = [['Instrument'] as const, ...FIELDS.map(({ heading }) => [heading, 6.5] as const)]
const hasSensor = ({ sensor }: Tag): boolean => sensor !== undefined
</script>

<template>
  <FieldGroup v-if="plant.lab" title="Lab">
    <NumberField :path="['lab', 'minutes']" label="Reports after, min" :usual="plant.lab.minutes" />
    <NumberField :path="['lab', 'cost']" label="Cost of a sample, $" :usual="plant.lab.cost" />
    <NumberField
      :path="['lab', 'noise']"
      label="Noise, % of result"
      :usual="plant.lab.noise"
      :range="[0, 50]"
      percent
    />
  </FieldGroup>
  <FieldTable
    title="Instruments"
    :help="`Times are multiples of the ${plant.scanSeconds} s scan. With no sampling time an instrument reads at every scan. Noise is a standard deviation.`"
    :columns="COLUMNS"
  >
    <tr v-for="tag in plant.tags.filter(hasSensor)" :key="tag.id">
      <th scope="row">
        {{ withUnit(tag) }} <span class="small muted">{{ tag.name }}</span>
      </th>
      <td v-for="({ field, heading }, i) in FIELDS" :key="field">
        <NumberField
          :path="['tags', tag.id, 'sensor', field]"
          :label="`${tag.label}: ${heading}`"
          :usual="tag.sensor?.[field]"
          :percent="field === 'noise'"
          :range="field === 'noise' ? [0, 50] : undefined"
          :leads="i === 0"
          in-table
        />
      </td>
    </tr>
  </FieldTable>
</template>
