<script setup lang="ts">
/** Makes a lesson of a stretch of a run, and opens it in the editor. */
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { formatClock } from '#shared/format'
import { LIMITS } from '#shared/limits'
import type { RunSummary } from '#shared/run'
import { call } from '../bridge'
import FormDialog from '../components/FormDialog.vue'
import { useAccess } from '../stores/access'
import { offeredDraft } from './draft'
import RequiredNumber from './RequiredNumber.vue'

const props = defineProps<{ summary: RunSummary }>()
const [access, router] = [useAccess(), useRouter()]
const isOpen = ref(false)
const length = Math.ceil(Number((60 * props.summary.hours).toFixed(6)))
const [title, fromMinutes, toMinutes] = [ref(''), ref(0), ref(length)]

async function make(): Promise<void> {
  const stretch = { run: props.summary.run, fromMinutes: fromMinutes.value, toMinutes: toMinutes.value }
  offeredDraft.value = await call('lessons.fromRun', { ...stretch, title: title.value })
  await router.push('/editor')
}
</script>

<template>
  <button v-if="access.isInstructor" @click="isOpen = true">Save as lesson…</button>
  <FormDialog
    v-if="isOpen"
    title="Save as lesson"
    answer="Open it in the editor"
    :ready="!!title.trim()"
    :save="make"
    :width="34"
    @close="isOpen = false"
  >
    <p>The lesson has this run's feed and faults. What was done at the console becomes its solution.</p>
    <label class="field"
      >Title of the lesson<input v-model="title" :maxlength="LIMITS.nameLength" required
    /></label>
    <div class="row">
      <RequiredNumber
        v-model="fromMinutes"
        class="grow"
        :label="`From minute (${formatClock(60 * fromMinutes)})`"
        :range="[0, length]"
      />
      <RequiredNumber
        v-model="toMinutes"
        class="grow"
        :label="`To minute (${formatClock(60 * toMinutes)})`"
        :range="[0, length]"
      />
    </div>
    <p v-if="fromMinutes > 0" class="small muted">
      The plant starts settled on the settings of that moment, so a quiet one works best.
    </p>
  </FormDialog>
</template>
