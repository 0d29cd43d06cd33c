<script setup lang="ts">
import type { Scenario } from '#shared/scenario'
import { useQuery } from '../stores/query'

defineProps<{ label: string; scenarios: readonly Scenario[] }>()
const chosen = defineModel<string>({ required: true })
const plants = useQuery('plants.list', () => undefined)
</script>

<template>
  <label class="field">
    {{ label }}
    <select v-model="chosen">
      <slot />
      <optgroup v-for="plant in plants" :key="plant.id" :label="plant.title">
        <option
          v-for="{ id, title, lesson } in scenarios.filter((each) => each.plant === plant.id)"
          :key="id"
          :value="id"
        >
          {{ lesson ? `Lesson: ${title}` : title }}
        </option>
      </optgroup>
    </select>
  </label>
</template>
