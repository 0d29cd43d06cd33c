<script setup lang="ts">
import { FolderOpen, Play, Save } from '@lucide/vue'
import { computed, ref } from 'vue'
import { messageOf } from '#shared/errors'
import type { Scenario } from '#shared/scenario'
import { call } from '../bridge'
import { openShift } from '../console/open-shift'
import ConfirmButton from '../components/ConfirmButton.vue'
import ModalDialog from '../components/ModalDialog.vue'
import ScenarioSelect from '../components/ScenarioSelect.vue'
import TabbedPane from '../components/TabbedPane.vue'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'
import { useQuery } from '../stores/query'
import { blankScenario, useDraft } from './draft'
import FaultPlans from './FaultPlans.vue'
import ScenarioBasics from './ScenarioBasics.vue'
import ScenarioConditions from './ScenarioConditions.vue'
import ScenarioSource from './ScenarioSource.vue'

const TABS = [
  { id: 'basics', label: 'The shift' },
  { id: 'conditions', label: 'Start, feed and specification' },
  { id: 'faults', label: 'Faults' },
  { id: 'source', label: 'File and lesson' },
] as const

defineProps<{ /** In the instructor's window, which has no console to go to. */ embedded?: boolean }>()
const notices = useNotices()
const { draft, typed, origin, isChanged, applyTyped, load } = useDraft()
type Tab = (typeof TABS)[number]['id']
const tab = ref<Tab>(typed.value === null ? 'basics' : 'source')
const problem = ref<string | null>(null)
const pending = ref<(() => void) | null>(null)

const listed = useQuery('scenarios.list', () => undefined)
const plant = useQuery('plants.describe', () => ({ id: draft.value.plant, settings: draft.value.settings }))
const ready = computed(() => (plant.value?.id === draft.value.plant ? plant.value : null))
const isTaken = (id: string): boolean => !!listed.value?.some(({ scenario }) => scenario.id === id)

function freeId(stem: string): string {
  let id = stem.slice(0, 58)
  for (let copy = 2; isTaken(id); copy++) id = `${stem.slice(0, 58)}-${copy}`
  return id
}

/** Asks first if that would lose unsaved work. */
function replaceWith(scenario: Scenario, savedAs: string | null): void {
  const replace = (): void => {
    load(scenario, savedAs)
    problem.value = pending.value = null
  }
  if (isChanged.value) pending.value = replace
  else replace()
}

function open(id: string): void {
  const entry = listed.value?.find(({ scenario }) => scenario.id === id)
  if (!entry) return
  const { scenario, bundled } = entry
  if (bundled) replaceWith({ ...scenario, id: freeId(`${id}-copy`), title: `${scenario.title} (copy)` }, null)
  else replaceWith(scenario, id)
}

/** Keeps the complaint beside the form, where it stays while the field is mended. */
async function attempt(work: () => Promise<void>): Promise<void> {
  problem.value = null
  await work().catch((error: unknown) => (problem.value = messageOf(error)))
}

async function changeTab(to: Tab): Promise<void> {
  await applyTyped()
  tab.value = to
}

async function openFile(): Promise<void> {
  const scenario = await call('scenarios.openFile')
  if (scenario) replaceWith({ ...scenario, id: freeId(scenario.id) }, null)
}

async function save(): Promise<void> {
  await applyTyped()
  const { id } = draft.value
  if (id !== origin.value && isTaken(id))
    throw new Error(`Not saved: id: there is already a scenario "${id}". Choose another id.`)
  load(await call('scenarios.save', draft.value), id)
  notices.tell(`“${draft.value.title}” is on the start screen.`)
}

async function saveFile(): Promise<void> {
  await applyTyped()
  const file = await call('scenarios.saveFile', draft.value)
  notices.tell(file && `Saved to ${file}.`)
}

async function saveAndStart(): Promise<void> {
  await save()
  await openShift(() => call('live.start', { scenario: draft.value.id, trainee: usePreferences().trainee }))
}

async function remove(): Promise<void> {
  await call('scenarios.delete', origin.value ?? '')
  load(blankScenario(freeId('my-scenario')), null)
}
</script>

<template>
  <div class="screen instructor-side">
    <header class="row bottom">
      <h1 v-if="!embedded">Scenario editor</h1>
      <span class="grow" />
      <ScenarioSelect
        :key="draft.id"
        class="opener"
        label="Edit, or begin from"
        :scenarios="listed?.map(({ scenario }) => scenario) ?? []"
        model-value=""
        @update:model-value="open"
      >
        <option value="">Choose a scenario…</option>
      </ScenarioSelect>
      <button @click="replaceWith(blankScenario(freeId('my-scenario')), null)">New</button>
      <button @click="attempt(openFile)"><FolderOpen />Open file…</button>
      <button @click="attempt(saveFile)">Save as file…</button>
      <ConfirmButton
        v-if="origin"
        :question="`Delete “${draft.title}”?`"
        detail="It leaves the start screen. Stored runs keep their own copy."
        answer="Delete"
        @confirm="remove"
        >Delete…</ConfirmButton
      >
      <button @click="attempt(save)"><Save />Save</button>
      <button v-if="!embedded" class="primary" @click="attempt(saveAndStart)"><Play />Save and start</button>
    </header>
    <p v-if="problem" class="panel error prose" role="alert">{{ problem }}</p>
    <TabbedPane
      v-if="ready"
      :model-value="tab"
      class="grow"
      label="Parts of the scenario"
      :tabs="TABS"
      @update:model-value="attempt(() => changeTab($event))"
    >
      <template #basics><ScenarioBasics v-model="draft" :plant="ready" /></template>
      <template #conditions><ScenarioConditions v-model="draft" :plant="ready" /></template>
      <template #faults><FaultPlans v-model="draft.faults" :plant="ready" /></template>
      <template #source><ScenarioSource v-model="typed" :draft="draft" /></template>
    </TabbedPane>
    <ModalDialog v-if="pending" title="Discard the unsaved changes?" :width="28" @close="pending = null">
      <template #actions>
        <button @click="pending = null">Keep editing</button>
        <button class="primary" @click="pending()">Discard them</button>
      </template>
    </ModalDialog>
  </div>
</template>

<style scoped>
.screen {
  gap: 0.5rem;
  padding-bottom: 0;
  background: var(--ground);
}
.opener {
  width: 15rem;
}
:deep(.content) {
  padding-inline: 0;
}
</style>
