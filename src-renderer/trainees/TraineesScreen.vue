<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isPassed, PASS_MARK, type TraineeProgress } from '#shared/progress'
import { call } from '../bridge'
import ConfirmButton from '../components/ConfirmButton.vue'
import EmptyState from '../components/EmptyState.vue'
import NameDialog from '../components/NameDialog.vue'
import { usePreferences } from '../stores/preferences'
import { useQuery } from '../stores/query'
import AddTrainee from './AddTrainee.vue'
import ProgressTable from './ProgressTable.vue'

const preferences = usePreferences()
const trainees = useQuery('trainees.progress', () => undefined)
const chosen = ref(preferences.trainee)
const shown = computed(
  () => trainees.value?.find(({ name }) => name === chosen.value) ?? trainees.value?.at(0),
)
const renaming = ref(false)

function passes({ lessons }: TraineeProgress): string {
  return `${lessons.filter(({ best }) => isPassed(best ?? 0)).length} of ${lessons.length} passed`
}

/** Shows a trainee who has just been added, renamed or removed. The choice for new shifts follows. */
function changed(from: string | null, to: string | null): void {
  if (preferences.trainee === from) preferences.trainee = to
  chosen.value = to
}

async function rename(from: string, to: string): Promise<void> {
  await call('trainees.rename', { from, to })
  changed(from, to)
}

async function remove(name: string): Promise<void> {
  await call('trainees.remove', name)
  changed(name, null)
}
</script>

<template>
  <div class="screen">
    <header class="row">
      <h1 class="grow">Trainees</h1>
      <AddTrainee @added="changed(null, $event)" />
    </header>
    <EmptyState
      v-if="trainees?.length === 0"
      title="No trainees yet"
      text="Add a trainee, then take a lesson from the start screen. Each score is kept here with its debrief."
    />
    <div v-else-if="shown" class="layout">
      <ul class="plain stack" aria-label="Trainees">
        <li v-for="trainee in trainees" :key="trainee.name">
          <button class="trainee" :aria-pressed="trainee.name === shown.name" @click="chosen = trainee.name">
            <span class="grow clip">{{ trainee.name }}</span>
            <span class="small">{{ passes(trainee) }}</span>
          </button>
        </li>
      </ul>
      <section class="panel stack">
        <div class="row">
          <h2 class="grow prose">{{ shown.name }}</h2>
          <button class="small" @click="renaming = true"><Pencil />Rename</button>
          <ConfirmButton
            class="small"
            :question="`Remove ${shown.name}?`"
            detail="Their progress is lost. Their runs stay in the history, with no name on them."
            answer="Remove"
            @confirm="remove(shown.name)"
          >
            <Trash2 />Remove
          </ConfirmButton>
        </div>
        <ProgressTable :lessons="shown.lessons" />
        <p class="small muted">
          A lesson is passed at {{ PASS_MARK }}. A star marks a score made after a backtrack or a retry.
        </p>
      </section>
      <NameDialog
        v-if="renaming"
        :title="`Rename ${shown.name}`"
        answer="Rename"
        :initial="shown.name"
        :save="rename.bind(null, shown.name)"
        @close="renaming = false"
      />
    </div>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: 20rem minmax(0, 1fr);
  align-items: start;
  gap: 1rem;
}
ul {
  gap: 0.3rem;
}
.trainee {
  width: 100%;
  text-align: left;
}
</style>
