<script setup lang="ts">
import { computed } from 'vue'
import { withUnit } from '#shared/format'
import type { PlantDescription } from '#shared/plant'
import FieldGroup from './FieldGroup.vue'
import { isBasic } from './form-parts'
import NumberField from './NumberField.vue'
import ParameterGroups from './ParameterGroups.vue'
import TextField from './TextField.vue'

const props = defineProps<{ plant: PlantDescription }>()
const basics = computed(() => props.plant.parameters.filter(isBasic))
const inputs = computed(() => {
  const { tags } = props.plant
  return [
    { title: 'Usual feed', tags: tags.filter(({ role }) => role === 'disturbance') },
    { title: 'Usual set-points', tags: tags.filter(({ role }) => role === 'setpoint' || role === 'target') },
  ].filter((group) => group.tags.length > 0)
})
</script>

<template>
  <FieldGroup
    title="The site"
    help="A field that you leave empty shows, in italics, the value that follows from the rest."
  >
    <TextField :path="['title']" label="Name" usual="" />
    <TextField class="wide" :path="['summary']" label="Description" :usual="plant.summary" long />
  </FieldGroup>
  <ParameterGroups :parameters="basics.filter(({ group }) => group !== 'Prices')" />
  <FieldGroup v-for="{ title, tags } in inputs" :key="title" :title="title">
    <NumberField
      v-for="tag in tags"
      :key="tag.id"
      :path="['tags', tag.id, 'nominal']"
      :label="withUnit(tag)"
      :usual="tag.nominal"
      :range="tag.limits ?? tag.range"
    />
  </FieldGroup>
  <ParameterGroups :parameters="basics.filter(({ group }) => group === 'Prices')" />
</template>

<style scoped>
.wide {
  grid-column: span 3;
}
</style>
