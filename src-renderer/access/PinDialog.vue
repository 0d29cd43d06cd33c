<script setup lang="ts">
/** Sets, changes or removes the instructor's PIN. */
import { ref, useId } from 'vue'
import { messageOf } from '#shared/errors'
import { PIN_LENGTH } from '#shared/roles'
import { call } from '../bridge'
import ModalDialog from '../components/ModalDialog.vue'
import { useNotices } from '../stores/notices'

defineProps<{ hasPin: boolean }>()
const emit = defineEmits<{ close: [] }>()
const form = useId()
const [present, next, again, refusal] = [ref(''), ref(''), ref(''), ref('')]

async function setPin(pin: string | null): Promise<void> {
  try {
    if (pin !== null && pin !== again.value) throw new Error('The new PIN was not typed the same both times.')
    await call('access.setPin', { present: present.value, next: pin })
    useNotices().tell(
      pin === null ? 'The PIN is removed.' : 'The PIN is set. Press Lock before you leave the computer.',
    )
    emit('close')
  } catch (error) {
    refusal.value = messageOf(error)
  }
}
</script>

<template>
  <ModalDialog title="Instructor's PIN" :width="32" @close="emit('close')">
    <p>A PIN guards the instructor's station, the editor and the records on this computer.</p>
    <p>
      <b>It does not stop someone who can read the data folder.</b> They can open the lessons and records with
      the command line or another program, and can delete the PIN.
    </p>
    <form :id="form" class="stack" @submit.prevent="setPin(next)">
      <label v-if="hasPin" class="field">
        Present PIN<input v-model="present" type="password" :maxlength="PIN_LENGTH.most" required />
      </label>
      <label class="field">
        New PIN, at least {{ PIN_LENGTH.least }} digits or letters
        <input
          v-model="next"
          type="password"
          :minlength="PIN_LENGTH.least"
          :maxlength="PIN_LENGTH.most"
          required
        />
      </label>
      <label class="field">New PIN again<input v-model="again" type="password" required /></label>
      <p v-if="refusal" class="error prose" role="alert">{{ refusal }}</p>
    </form>
    <template #actions>
      <button v-if="hasPin" type="button" :disabled="!present" @click="setPin(null)">Remove the PIN</button>
      <button type="button" @click="emit('close')">Cancel</button>
      <button class="primary" :form="form">{{ hasPin ? 'Change the PIN' : 'Set the PIN' }}</button>
    </template>
  </ModalDialog>
</template>
