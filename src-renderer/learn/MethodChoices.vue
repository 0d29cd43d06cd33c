<script setup lang="ts">
/** A method's or a study's own settings. Those left alone stay out of the model, and so at their defaults. */
import type { MethodChoice } from '#shared/learning'

defineProps<{ choices: readonly MethodChoice[] }>()
const chosen = defineModel<Record<string, string>>({ required: true })
</script>

<template>
  <label v-for="{ id, label, options } in choices" :key="id" class="field">
    {{ label }}
    <select
      :value="chosen[id] ?? options[0].id"
      @change="chosen = { ...chosen, [id]: ($event.target as HTMLSelectElement).value }"
    >
      <option v-for="option in options" :key="option.id" :value="option.id">{{ option.label }}</option>
    </select>
  </label>
</template>
