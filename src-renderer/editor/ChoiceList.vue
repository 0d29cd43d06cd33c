<script setup lang="ts" generic="Id extends string | undefined">
/** A labelled list. A value that it does not offer, as of a fault that was removed, still shows. */
import type { Choice } from './choices'

defineProps<{ label: string; choices: readonly Choice<Id>[] }>()
const chosen = defineModel<Id>({ required: true })
</script>

<template>
  <label class="field">
    <span class="clip">{{ label }}</span>
    <select
      :value="chosen ?? ''"
      @change="chosen = (($event.target as HTMLSelectElement).value || undefined) as Id"
    >
      <option v-for="choice in choices" :key="choice.id" :value="choice.id ?? ''">{{ choice.label }}</option>
      <option v-if="choices.every(({ id }) => id !== chosen)" :value="chosen ?? ''">
        {{ chosen ? `${chosen} (not in this scenario)` : 'Choose…' }}
      </option>
    </select>
  </label>
</template>
