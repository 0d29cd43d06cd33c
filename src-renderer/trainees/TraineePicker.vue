<script setup lang="ts">
/** Chooses whose name goes on new shifts. */
import { watch } from 'vue'
import { usePreferences } from '../stores/preferences'
import { useQuery } from '../stores/query'
import AddTrainee from './AddTrainee.vue'

const preferences = usePreferences()
const names = useQuery('trainees.list', () => undefined)

// The remembered trainee may be missing from a restored backup.
watch(names, (known) => {
  if (known && !known.includes(preferences.trainee ?? '')) preferences.trainee = null
})

async function choose(name: string): Promise<void> {
  await names.reload()
  preferences.trainee = name
}
</script>

<template>
  <div class="row">
    <label v-if="names?.length" class="row">
      Trainee
      <select v-model="preferences.trainee">
        <option :value="null">Nobody</option>
        <option v-for="name in names" :key="name" :value="name">{{ name }}</option>
      </select>
    </label>
    <AddTrainee @added="choose" />
  </div>
</template>

<style scoped>
select {
  max-width: 18rem;
}
</style>
