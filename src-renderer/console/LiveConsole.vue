<script setup lang="ts">
import { GraduationCap, Play, Square } from '@lucide/vue'
import { computed, defineAsyncComponent, ref, watch } from 'vue'
import type { LiveFrame, RunView } from '#shared/live'
import { call } from '../bridge'
import ConfirmButton from '../components/ConfirmButton.vue'
import ModalDialog from '../components/ModalDialog.vue'
import { useAccess } from '../stores/access'
import AlarmBar from './AlarmBar.vue'
import CoachNote from './CoachNote.vue'
import ConsoleLayout from './ConsoleLayout.vue'
import { provideLiveRun } from './live-feed'
import LiveControls from './LiveControls.vue'
import HandoverNote from './panels/HandoverNote.vue'
import { useShortcuts } from './shortcuts'

const InstructorDrawer = defineAsyncComponent(() => import('../instructor/InstructorDrawer.vue'))

const props = defineProps<{ view: RunView; first: LiveFrame }>()
const drawerOpen = defineModel<boolean>('drawerOpen', { required: true })
const { run, frame } = provideLiveRun(props.view, props.first)

const frozen = computed(() => frame.value.settings.frozen)
const notice = computed(() => frame.value.notice?.text)
const slowedFrom = computed(() => frame.value.notice?.slowedFrom)
const access = useAccess()
const isAssessment = props.view.summary.purpose === 'assessment'
const handingOver = ref(
  props.first.clock === 0 && props.first.settings.frozen && props.view.summary.branchSeconds === null,
)

async function begin(): Promise<void> {
  handingOver.value = false
  await call('live.adjust', { frozen: false })
}

watch(frozen, () => (handingOver.value = false))
/** With the shadow hidden, the instructor works from the other window. */
const offersDrawer = computed(() => access.isInstructor && (drawerOpen.value || run.showShadow()))

async function toggleDrawer(): Promise<void> {
  const opening = offersDrawer.value && !drawerOpen.value
  drawerOpen.value = opening
  if (opening && props.view.scenario?.lesson) await call('live.noteDrawer')
}
useShortcuts({ i: toggleDrawer })
</script>

<template>
  <ConsoleLayout>
    <template #clock><LiveControls :frame="frame" /></template>
    <template #actions>
      <button v-if="offersDrawer" :aria-pressed="drawerOpen" title="Instructor (I)" @click="toggleDrawer">
        <GraduationCap />Instructor
      </button>
      <b v-if="isAssessment" class="assessment">Assessment</b>
      <ConfirmButton
        question="End the shift now?"
        :detail="`It stays in the history, and its debrief opens.${view.scenario?.lesson ? ' A lesson ended early scores only for the part that was worked.' : ''}`"
        answer="End the shift"
        @confirm="call('live.end')"
      >
        <Square />End shift
      </ConfirmButton>
    </template>
    <template #banner>
      <div v-if="notice" class="notice row">
        <p class="grow" role="alert">{{ notice }}</p>
        <button v-if="slowedFrom" class="small" @click="call('live.adjust', { speed: slowedFrom })">
          Back to {{ slowedFrom }}×
        </button>
      </div>
      <CoachNote v-if="frame.coach.count > 0 && !handingOver" :coach="frame.coach" />
    </template>
    <template #footer><AlarmBar /></template>
  </ConsoleLayout>
  <InstructorDrawer v-if="drawerOpen && offersDrawer" @close="drawerOpen = false" />
  <ModalDialog
    v-if="handingOver"
    :title="`Handover: ${view.summary.title}`"
    :width="42"
    @close="handingOver = false"
  >
    <HandoverNote />
    <p v-if="isAssessment" class="small muted">
      This is an assessment. It has no hints or shadow, and the other screens are closed until it ends.
    </p>
    <p v-if="view.scenario?.lesson && !view.summary.trainee" class="small muted">
      This score will go on nobody's record. To keep yours, choose a trainee on the start screen first.
    </p>
    <template #actions>
      <button @click="handingOver = false">Look around first</button>
      <button class="primary" autofocus @click="begin"><Play />Begin the shift</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.assessment {
  padding: 0.25rem 0.6rem;
  border-radius: 4px;
  background: var(--selected);
}
.notice {
  margin-top: 0.3rem;
  padding: 0.15rem 0.3rem 0.15rem 0.7rem;
  border-radius: 4px;
  background: var(--selected);
  font-weight: 560;
}
</style>
