<script setup lang="ts">
/** One cell of the matrix: a trainee's attempts at a skill, and its sign-offs. */
import { computed, ref } from 'vue'
import type { Revocation } from '#shared/attempt'
import { describeSignOff } from '#shared/record-reports'
import { SKILL_STATES, type SkillStanding, type TraineeRecord } from '#shared/records'
import { call } from '../bridge'
import ModalDialog from '../components/ModalDialog.vue'
import AttemptsTable from './AttemptsTable.vue'
import RevokeDialog from './RevokeDialog.vue'
import SignOffDialog from './SignOffDialog.vue'

const props = defineProps<{ record: TraineeRecord; standing: SkillStanding }>()
defineEmits<{ close: [] }>()
const asking = ref<'sign-off' | 'withdrawal' | null>(null)
const attempts = computed(() =>
  props.record.attempts.filter(({ lesson }) => lesson.skills.includes(props.standing.skill)),
)
const signOffs = computed(() => props.record.signOffs.filter(({ skill }) => skill === props.standing.skill))

function withdraw(revocation: Revocation): Promise<void> {
  return call('records.withdraw', { trainee: props.record.name, skill: props.standing.skill, ...revocation })
}
</script>

<template>
  <ModalDialog :title="`${record.name}: ${standing.label}`" :width="60" @close="$emit('close')">
    <div class="row">
      <p class="grow">
        <b>{{ SKILL_STATES[standing.state] }}.</b>
        <template v-if="!standing.pass"> It can be signed off once an assessment has been passed.</template>
        <template v-else-if="standing.state === 'due' && !standing.awaitsSignOff">
          It can be signed off again after another passed assessment.</template
        >
      </p>
      <button v-if="standing.awaitsSignOff" class="primary" @click="asking = 'sign-off'">Sign off…</button>
      <button v-if="standing.signOff" @click="asking = 'withdrawal'">Withdraw the sign-off…</button>
    </div>
    <ul v-if="signOffs.length > 0" class="plain prose">
      <li v-for="signOff in signOffs" :key="signOff.at">{{ describeSignOff(signOff) }}</li>
    </ul>
    <AttemptsTable :attempts="attempts" can-void />
  </ModalDialog>
  <SignOffDialog
    v-if="asking === 'sign-off'"
    :trainee="record.name"
    :standing="standing"
    @close="asking = null"
  />
  <RevokeDialog
    v-if="asking === 'withdrawal'"
    title="Withdraw the sign-off?"
    detail="It stays on the record with your reason."
    answer="Withdraw"
    :save="withdraw"
    @close="asking = null"
  />
</template>
