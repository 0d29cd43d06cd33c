<script setup lang="ts">
/** A tag's unit. Changing it converts every number that was typed in the old one. */
import { computed, ref, useId, watch } from 'vue'
import { messageOf } from '#shared/errors'
import type { Tag } from '#shared/tag'
import { conversionFactor } from '#shared/units'
import { call } from '../bridge'
import FieldFrame from './FieldFrame.vue'
import { useSiteForm } from './site-form'

// prettier-ignore
const COMMON = ['t/h', 't/d', 'st/h', 'kg/h', 'g/t', 'kg/t', 'lb/st', 'ppm', 'mm', 'cm', 'm', 'in', 'cm/s', 'm/min', 'm³', 'l', 'm³/h', 'm³/min', 'l/min', 'g/l', 'kg/m³']

const props = defineProps<{ tag: Tag; label: string }>()
const { draft } = useSiteForm()
const list = useId()
const typed = ref('')
const complaint = ref<string | null>(null)
const offered = computed(() => [
  ...Object.keys(props.tag.otherUnits ?? {}),
  ...COMMON.filter((unit) => conversionFactor(props.tag.unit, unit) !== null),
])
watch(
  () => [props.tag.unit, props.tag.scale].join(),
  () =>
    (typed.value =
      props.tag.scale === undefined && !draft.value.tags?.[props.tag.id]?.unit ? '' : props.tag.unit),
  { immediate: true },
)

async function convert(): Promise<void> {
  try {
    draft.value = await call('sites.convert', { draft: draft.value, tag: props.tag.id, unit: typed.value })
    complaint.value = null
  } catch (error) {
    complaint.value = messageOf(error).replace(/^tags\.\S+ /, '')
  }
}
</script>

<template>
  <FieldFrame v-slot="marks" :label="label" :complaint="complaint" in-table>
    <input
      v-model="typed"
      v-bind="marks"
      :list="list"
      :aria-label="label"
      :placeholder="tag.unit"
      maxlength="20"
      spellcheck="false"
      @change="convert"
    />
    <datalist :id="list">
      <option v-for="unit in new Set(offered)" :key="unit" :value="unit" />
    </datalist>
  </FieldFrame>
</template>

<style scoped>
input::-webkit-calendar-picker-indicator {
  display: none !important;
}
</style>
