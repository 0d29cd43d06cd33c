<script setup lang="ts">
/** Exports a run, and shows a long export's progress with a way to cancel it. */
import { defineAsyncComponent, shallowRef } from 'vue'
import { formatNumber } from '#shared/format'
import type { RunPart } from '#shared/run-part'
import { exporting, exportRun } from './exports'

const ExportDialog = defineAsyncComponent(() => import('./ExportDialog.vue'))

const props = defineProps<{
  run: number
  /** What the trends show. */ shown?: Required<RunPart>
  small?: boolean
}>()
/** While the dialog is open: the trends as they stood when it opened. */
const asking = shallowRef<{ shown?: Required<RunPart> } | null>(null)

function start(part: RunPart): void {
  asking.value = null
  void exportRun(props.run, part)
}
</script>

<template>
  <button
    v-if="exporting.running && exporting.progress !== null"
    :class="{ small }"
    @click="exporting.cancel()"
  >
    Cancel export ({{ formatNumber(100 * exporting.progress) }} %)
  </button>
  <button v-else :class="{ small }" @click="asking = { shown }">Export…</button>
  <ExportDialog v-if="asking" :run="run" :shown="asking.shown" @export="start" @close="asking = null" />
</template>
