<script setup lang="ts">
/** Hints or coaching: words, and when they fall due. */
import type { Cue } from '#shared/lesson'
import type { Choice } from './choices'
import OriginList from './OriginList.vue'
import RequiredNumber from './RequiredNumber.vue'
import RowList from './RowList.vue'

defineProps<{
  title: string
  help: string
  noun: string
  /** What a cue can be timed from. Absent where that is already settled. */
  faults?: readonly Choice[]
}>()
const cues = defineModel<Cue[]>({ required: true })
</script>

<template>
  <RowList
    :title="title"
    :help="help"
    :rows="cues"
    can-add
    @add="cues = [...cues, { text: '', minutes: 0 }]"
    @remove="cues = cues.toSpliced($event, 1)"
  >
    <template #default="{ row, index }">
      <label class="field words">{{ noun }} {{ index + 1 }}<input v-model="row.text" /></label>
      <RequiredNumber v-model="row.minutes" label="From minute" />
      <OriginList v-if="faults" v-model="row.after" class="origin" :faults="faults" />
    </template>
  </RowList>
</template>

<style scoped>
.field.words.words {
  flex: 7;
}
.field.origin.origin {
  flex: 2.5;
}
</style>
