<script setup lang="ts">
import { computed, ref } from 'vue'
import type { StartRequest } from '#shared/live'
import type { Scenario } from '#shared/scenario'
import { call } from '../bridge'
import { useOpenShift } from '../console/open-shift'
import { usePreferences } from '../stores/preferences'
import { useQuery } from '../stores/query'
import TraineePicker from '../trainees/TraineePicker.vue'
import ScenarioCard from './ScenarioCard.vue'
import ShiftOptions from './ShiftOptions.vue'
import UnfinishedRuns from './UnfinishedRuns.vue'
import WelcomePanel from './WelcomePanel.vue'

const preferences = usePreferences()
const openShift = useOpenShift()
const plants = useQuery('plants.list', () => undefined)
const listed = useQuery('scenarios.list', () => undefined)
const scored = useQuery('runs.list', () => ({
  order: 'score' as const,
  status: 'finished' as const,
  trainee: preferences.trainee ?? undefined,
  limit: 2000,
}))
const configuring = ref<Scenario | null>(null)

const sections = computed(() => {
  const all = (plants.value ?? [])
    .flatMap((plant) =>
      (listed.value ?? [])
        .filter(({ scenario }) => scenario.plant === plant.id)
        .sort((a, b) => a.scenario.difficulty - b.scenario.difficulty)
        .map((entry) => ({ ...entry, plant })),
    )
    .sort((a, b) => (a.scenario.lesson?.order ?? 0) - (b.scenario.lesson?.order ?? 0))
  return [
    {
      title: 'Lessons',
      note: 'Scored shifts, in the order to take them.',
      entries: all.filter(({ scenario, bundled }) => bundled && scenario.lesson),
    },
    {
      title: 'Free operation',
      note: 'No score: run the plant against a shadow, and inject what you like.',
      entries: all.filter(({ scenario, bundled }) => bundled && !scenario.lesson),
    },
    {
      title: 'Your scenarios',
      note: 'Saved from the editor.',
      entries: all.filter(({ bundled }) => !bundled),
    },
  ].filter(({ entries }) => entries.length > 0)
})

function bestScore({ id }: Scenario): number | null {
  return (
    scored.value?.find((run) => run.scenario === id && run.trainee === preferences.trainee)?.score ?? null
  )
}

async function start(request: Omit<Partial<StartRequest>, 'trainee'> & { scenario: string }): Promise<void> {
  await openShift(() => call('live.start', { ...request, trainee: preferences.trainee }))
}
</script>

<template>
  <div class="screen">
    <header class="row">
      <h1 class="grow">Choose a shift</h1>
      <TraineePicker />
    </header>
    <WelcomePanel
      v-if="!preferences.welcomed && scored?.every(({ score }) => score === null)"
      @start="start({ scenario: $event })"
    />
    <UnfinishedRuns />
    <section v-for="{ title, note, entries } in sections" :key="title" class="stack">
      <div class="row heading">
        <h2>{{ title }}</h2>
        <span class="muted">{{ note }}</span>
      </div>
      <ul class="plain cards">
        <ScenarioCard
          v-for="{ scenario, plant } in entries"
          :key="scenario.id"
          :scenario="scenario"
          :plant="plant"
          :best="bestScore(scenario)"
          @start="start({ scenario: scenario.id })"
          @configure="configuring = scenario"
        />
      </ul>
    </section>
    <ShiftOptions v-if="configuring" :scenario="configuring" @start="start" @close="configuring = null" />
  </div>
</template>

<style scoped>
.heading {
  align-items: baseline;
  gap: 0.8rem;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(21rem, 1fr));
  gap: 0.6rem;
}
</style>
