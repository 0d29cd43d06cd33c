<script setup lang="ts">
/** Chooses whose name goes on new shifts. */
import { usePreferences } from '../stores/preferences'
import { useQuery } from '../stores/query'
import AddTrainee from './AddTrainee.vue'

const preferences = usePreferences()
const names = useQuery('trainees.list', () => undefined)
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
    <AddTrainee @added="preferences.trainee = $event" />
  </div>
</template>

<style scoped>
select {
  max-width: 18rem;
}
</style>
