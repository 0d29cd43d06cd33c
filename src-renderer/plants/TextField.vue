<script setup lang="ts">
import { LIMITS } from '#shared/limits'
import FieldFrame from './FieldFrame.vue'
import { useComplaint, useSiteValue, type Path } from './site-form'

const props = defineProps<{ path: Path; label: string; usual: string; long?: boolean; inTable?: boolean }>()
const value = useSiteValue<string>(() => props.path)
const complaint = useComplaint(() => props.path)
</script>

<template>
  <FieldFrame v-slot="marks" :label="label" :complaint="complaint" :in-table="inTable">
    <input
      v-model.trim="value"
      v-bind="marks"
      :aria-label="label"
      :title="value ?? usual"
      :placeholder="usual"
      :maxlength="long ? LIMITS.textLength : LIMITS.nameLength"
      spellcheck="false"
    />
  </FieldFrame>
</template>
