<script setup lang="ts">
import { useRoute } from 'vue-router'
import TabbedPane from '../components/TabbedPane.vue'
import { form, tab } from './learn-state'
import LearnForm from './LearnForm.vue'
import LearnOutcome from './LearnOutcome.vue'
import PaperStudies from './PaperStudies.vue'
import PolicyLibrary from './PolicyLibrary.vue'

const TABS = [
  { id: 'train', label: 'Train a policy' },
  { id: 'library', label: 'Policy library' },
  { id: 'studies', label: "The papers' studies" },
] as const

const { plant, runs } = useRoute().query
if (typeof plant === 'string' && typeof runs === 'string') {
  tab.value = 'train'
  Object.assign(form, { plant, method: 'q-learning', source: 'runs', runs: runs.split(',').map(Number) })
}
</script>

<template>
  <div class="screen">
    <h1>Learn</h1>
    <TabbedPane v-model="tab" class="grow" label="Learning" :tabs="TABS">
      <template #train>
        <div class="train">
          <LearnForm />
          <LearnOutcome />
        </div>
      </template>
      <template #library><PolicyLibrary /></template>
      <template #studies><PaperStudies /></template>
    </TabbedPane>
  </div>
</template>

<style scoped>
.screen {
  gap: 0.3rem;
  padding-bottom: 0;
}
:deep(.content) {
  padding-inline: 0;
}
.train {
  display: grid;
  grid-template-columns: 24rem minmax(0, 1fr);
  align-items: start;
  gap: 0.8rem;
}
</style>
