<script setup lang="ts">
import { groupBy, sortBy } from 'es-toolkit'
import { computed } from 'vue'
import type { Scenario } from '#shared/scenario'
import { useQuery } from '../stores/query'

const props = defineProps<{ label: string; scenarios: readonly Scenario[] }>()
const chosen = defineModel<string>({ required: true })
const plants = useQuery('plants.list', () => undefined)

/** In the library's order. One whose site has been deleted carries its own copy, and comes last. */
const groups = computed(() => {
  const listed = plants.value ?? []
  const all = Object.entries(groupBy(props.scenarios, ({ plant }) => plant)).map(([id, members]) => {
    const place = listed.findIndex((plant) => plant.id === id)
    const title = place < 0 ? (members[0].site?.title ?? id) : listed[place].title
    return { id, title, members, place: place < 0 ? listed.length : place }
  })
  return sortBy(all, ['place'])
})
</script>

<template>
  <label class="field">
    {{ label }}
    <select v-model="chosen">
      <slot />
      <optgroup v-for="plant in groups" :key="plant.id" :label="plant.title">
        <option v-for="{ id, title, lesson } in plant.members" :key="id" :value="id">
          {{ lesson ? `Lesson: ${title}` : title }}
        </option>
      </optgroup>
    </select>
  </label>
</template>
