<script setup lang="ts">
import { groupBy } from 'es-toolkit'
import { withUnit } from '#shared/format'
import type { Parameter } from '#shared/plant'
import FieldGroup from './FieldGroup.vue'
import NumberField from './NumberField.vue'

defineProps<{ parameters: readonly Parameter[] }>()
</script>

<template>
  <FieldGroup
    v-for="(members, title) in groupBy(parameters, ({ group }) => group)"
    :key="title"
    :title="title"
  >
    <NumberField
      v-for="parameter in members"
      :key="parameter.id"
      :path="['parameters', parameter.id]"
      :label="withUnit(parameter)"
      :usual="parameter.value"
      :range="parameter.range"
    />
  </FieldGroup>
</template>
