<script setup lang="ts">
/** The class, or the one trainee whom the address names. */
import { ArrowLeft, Sheet } from '@lucide/vue'
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { call } from '../bridge'
import EmptyState from '../components/EmptyState.vue'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'
import { useQuery } from '../stores/query'
import AddTrainee from './AddTrainee.vue'
import ClassFiles from './ClassFiles.vue'
import ClassMatrix from './ClassMatrix.vue'
import ManageTrainee from './ManageTrainee.vue'
import TraineePage from './TraineePage.vue'

const [route, router, preferences] = [useRoute(), useRouter(), usePreferences()]
const records = useQuery('records.class', () => undefined)
const shown = computed(() => records.value?.find(({ name }) => name === route.query.name))

async function saveMatrix(): Promise<void> {
  const file = await call('records.saveMatrix')
  useNotices().tell(file && `The matrix is in ${file}.`)
}
</script>

<template>
  <div class="screen">
    <TraineePage v-if="shown" :record="shown" can-void>
      <template #back
        ><RouterLink class="button" to="/trainees"><ArrowLeft />Class</RouterLink></template
      >
      <ManageTrainee :record="shown" :follow="(name) => router.replace({ query: name ? { name } : {} })" />
    </TraineePage>
    <template v-else>
      <header class="row">
        <h1 class="grow">Trainees</h1>
        <button :disabled="!records?.length" @click="saveMatrix"><Sheet />Matrix as xlsx…</button>
        <AddTrainee @added="preferences.trainee ??= $event" />
      </header>
      <ClassFiles />
      <EmptyState
        v-if="records?.length === 0"
        title="No trainees yet"
        text="Add a trainee or open a course, then take a lesson from the start screen. Each attempt is kept here with its debrief."
      />
      <ClassMatrix v-else-if="records" :records="records" />
    </template>
  </div>
</template>
