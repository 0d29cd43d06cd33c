<script setup lang="ts">
/** A labelled list of a plant's controllers, with a word on the chosen one. */
import type { PlantReference } from '#shared/ipc/plants'
import { useQuery } from '../stores/query'

const props = defineProps<{
  label: string
  plant: PlantReference
  lesson?: boolean
  /** What choosing none means; absent, one must be chosen. */ none?: string
}>()
const chosen = defineModel<string | undefined>({ required: true })
const choices = useQuery('controllers.list', () => ({ ...props.plant, lesson: props.lesson }))
</script>

<template>
  <div>
    <label class="field">
      {{ label }}
      <select v-model="chosen">
        <option v-if="none" :value="undefined">{{ none }}</option>
        <option v-for="choice in choices" :key="choice.id" :value="choice.id">{{ choice.label }}</option>
        <option v-if="chosen && choices?.every(({ id }) => id !== chosen)" :value="chosen">
          {{ chosen }} (not in the library)
        </option>
      </select>
    </label>
    <p class="small muted prose">{{ choices?.find(({ id }) => id === chosen)?.description }}</p>
  </div>
</template>
