<script setup lang="ts">
import { ref } from 'vue'
import { formatDay } from '#shared/format'
import { LIMITS } from '#shared/limits'
import type { SkillStanding } from '#shared/records'
import { call } from '../bridge'
import FormDialog from '../components/FormDialog.vue'
import { signer } from './signer'

const props = defineProps<{ trainee: string; standing: SkillStanding }>()
defineEmits<{ close: [] }>()
const inAYear = new Date()
inAYear.setFullYear(inAYear.getFullYear() + 1)
const refresherDue = ref(formatDay(inAYear.toISOString()))

function signOff(): Promise<void> {
  const { trainee, standing } = props
  return call('records.signOff', {
    trainee,
    skill: standing.skill,
    by: signer.value,
    refresherDue: refresherDue.value,
  })
}
</script>

<template>
  <FormDialog
    :title="`Sign off ${trainee}: ${standing.label}`"
    answer="Sign off"
    :ready="!!signer.trim() && !!refresherDue"
    :save="signOff"
    @close="$emit('close')"
  >
    <label class="field">Your name<input v-model="signer" :maxlength="LIMITS.nameLength" /></label>
    <label class="field"
      >Refresher due on {{ refresherDue }}<input v-model="refresherDue" type="date" max="9999-12-31"
    /></label>
  </FormDialog>
</template>
