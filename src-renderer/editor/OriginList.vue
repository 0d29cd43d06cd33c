<script setup lang="ts">
/** What a time in a lesson is counted from. */
import ChoiceList from './ChoiceList.vue'
import type { Choice } from './choices'

defineProps<{ faults: readonly Choice[] }>()
const after = defineModel<string | undefined>({ required: true })
</script>

<template>
  <ChoiceList
    v-model="after"
    label="Counted from"
    :choices="[{ id: undefined, label: 'The start of the shift' }, ...faults]"
  />
</template>
