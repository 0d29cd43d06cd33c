<script setup lang="ts">
/** A number that is drawn between two ends, or is fixed if only one is given. */
import { computed } from 'vue'
import type { Span } from '#shared/pool'
import OptionalNumber from '../components/OptionalNumber.vue'

defineProps<{
  label: string
  placeholder?: string | number
  range?: readonly [number, number]
  disabled?: boolean
}>()
const span = defineModel<Span | undefined>({ required: true })
const ends = computed((): (number | undefined)[] => [span.value].flat())

function change(low?: number, high?: number): void {
  span.value = low === undefined || high === undefined ? (low ?? high) : [low, high]
}
</script>

<template>
  <OptionalNumber
    :label="label"
    :model-value="ends[0]"
    :placeholder="placeholder"
    :range="range"
    :disabled="disabled"
    @update:model-value="change($event, ends[1])"
  />
  <OptionalNumber
    label="up to"
    :model-value="ends[1]"
    placeholder="the same"
    :range="range"
    :disabled="disabled || span === undefined"
    @update:model-value="change(ends[0], $event)"
  />
</template>
