<script setup lang="ts">
/** Stands in for a screen that this window may not show, and says how to go on. */
import { useRoute, useRouter } from 'vue-router'
import type { Clearance, OpenAssessment } from '#shared/roles'
import { call } from '../bridge'
import ConfirmButton from '../components/ConfirmButton.vue'
import EmptyState from '../components/EmptyState.vue'
import { useLive } from '../stores/live'
import UnlockForm from './UnlockForm.vue'

defineProps<{ clearance: Clearance }>()
const [route, router, live] = [useRoute(), useRouter(), useLive()]

function named({ title, trainee }: OpenAssessment): string {
  return trainee ? `“${title}”, for ${trainee},` : `“${title}”`
}

async function resume({ run, trainee }: OpenAssessment): Promise<void> {
  await call('live.resume', { run, trainee })
  await router.push('/console')
}

async function end({ run }: OpenAssessment): Promise<void> {
  await call('live.end')
  await router.push(`/history/${run}/debrief`)
}
</script>

<template>
  <div class="screen">
    <h1 class="visually-hidden">Locked</h1>
    <EmptyState
      v-if="!clearance.assessment || (route.meta.ownWindow && clearance.hasPin)"
      title="This screen is for the instructor"
      text="It shows the answers to lessons, or holds the plants and the records."
    >
      <UnlockForm />
    </EmptyState>
    <EmptyState
      v-else-if="route.meta.ownWindow"
      title="An assessment is under way"
      text="To work from here during an assessment, open this window before it starts, or set a PIN."
    />
    <EmptyState
      v-else-if="live.frame || live.isLoading"
      title="An assessment is under way"
      :text="`${named(clearance.assessment)} has to end before this screen opens.`"
    >
      <RouterLink class="button primary" to="/console">Back to the console</RouterLink>
    </EmptyState>
    <EmptyState
      v-else
      title="An assessment was interrupted"
      :text="`${named(clearance.assessment)} has to be resumed or ended before any other screen opens.`"
    >
      <ConfirmButton
        question="End the assessment now?"
        detail="It goes on the record, and scores only for the part that was worked."
        answer="End the assessment"
        @confirm="end(clearance.assessment)"
        >End it…</ConfirmButton
      >
      <button class="primary" @click="resume(clearance.assessment)">Resume</button>
    </EmptyState>
  </div>
</template>

<style scoped>
.screen {
  height: 100%;
}
</style>
