<script setup lang="ts">
import { useQuery } from '../stores/query'
import { studying } from './learn-state'
import LearningCharts from './LearningCharts.vue'
import StudyCard from './StudyCard.vue'

const studies = useQuery('studies.list', () => undefined)
</script>

<template>
  <div class="stack">
    <div class="cards"><StudyCard v-for="study in studies" :key="study.id" :study="study" /></div>
    <LearningCharts v-if="studying.job.running" :curves="studying.job.progress?.curves ?? []" />
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: start;
  gap: 0.8rem;
}
</style>
