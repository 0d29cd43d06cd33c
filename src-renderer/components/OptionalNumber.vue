<script setup lang="ts">
/** A labelled number in a form, which may be left empty. */
const { range = [-Infinity, Infinity] } = defineProps<{
  label: string
  range?: readonly [number, number]
  placeholder?: string | number
  disabled?: boolean
  required?: boolean
}>()
const value = defineModel<number | undefined>({ required: true })
const finite = (bound: number): number | undefined => (Number.isFinite(bound) ? bound : undefined)
</script>

<template>
  <label class="field">
    <span class="clip">{{ label }}</span>
    <input
      :value="value"
      type="number"
      step="any"
      :min="finite(range[0])"
      :max="finite(range[1])"
      :placeholder="placeholder?.toString()"
      :disabled="disabled"
      :required="required"
      @change="value = finite(($event.target as HTMLInputElement).valueAsNumber)"
    />
  </label>
</template>
