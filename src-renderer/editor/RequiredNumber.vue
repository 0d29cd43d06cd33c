<script setup lang="ts">
/** A labelled number that cannot be left empty, and is not below zero unless its range says so. */
const { range = [0, undefined] } = defineProps<{ label: string; range?: readonly [number, number?] }>()
const value = defineModel<number>({ required: true })

function enter(field: HTMLInputElement): void {
  if (Number.isFinite(field.valueAsNumber)) value.value = field.valueAsNumber
  else field.value = String(value.value)
}
</script>

<template>
  <label class="field">
    <span class="clip">{{ label }}</span>
    <input
      :value="value"
      type="number"
      step="any"
      :min="range[0]"
      :max="range[1]"
      @change="enter($event.target as HTMLInputElement)"
    />
  </label>
</template>
