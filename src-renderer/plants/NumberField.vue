<script setup lang="ts">
import { computed } from 'vue'
import { formatRange } from '#shared/format'
import type { Range } from '#shared/tag'
import FieldFrame from './FieldFrame.vue'
import { briefly, useComplaint, useSiteValue, type Path } from './site-form'

const props = defineProps<{
  path: Path
  label: string
  /** What holds while it is empty. */
  usual?: number
  range?: Range
  /** A share, typed in per cent. */
  percent?: boolean
  /** Complaints about its whole entry are shown here too. */
  leads?: boolean
  inTable?: boolean
}>()
const stored = useSiteValue<number | ''>(() => props.path)
const said = useComplaint(
  () => props.path,
  () => (props.leads ? props.path.slice(0, -1) : props.path),
)
const scaled = (value: number, factor: number): number =>
  props.percent ? Number((value * factor).toPrecision(12)) : value
const value = computed({
  get: () => (typeof stored.value === 'number' ? scaled(stored.value, 100) : ''),
  set: (typed) => (stored.value = typed === '' ? '' : scaled(typed, 0.01)),
})
const takes = computed(
  () => props.range && `It takes ${formatRange({ range: props.range, unit: props.percent ? '%' : '' })}.`,
)
// The file's own complaint speaks of the share.
const complaint = computed(() => (said.value !== null && props.percent && takes.value) || said.value)
</script>

<template>
  <FieldFrame v-slot="marks" :label="label" :complaint="complaint" :in-table="inTable">
    <input
      v-model="value"
      v-bind="marks"
      type="number"
      step="any"
      :aria-label="label"
      :title="takes"
      :placeholder="usual === undefined ? 'none' : briefly(scaled(usual, 100))"
    />
  </FieldFrame>
</template>
