<script setup lang="ts">
/** Exports a run, and shows a long export's progress with a way to cancel it. */
import { formatNumber } from '#shared/format'
import { exporting, exportRun } from './exports'

defineProps<{ run: number }>()
</script>

<template>
  <button v-if="exporting.running && exporting.progress !== null" @click="exporting.cancel()">
    Cancel export ({{ formatNumber(100 * exporting.progress) }} %)
  </button>
  <button v-else @click="exportRun(run)">Export…</button>
</template>
