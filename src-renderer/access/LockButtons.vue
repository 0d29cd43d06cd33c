<script setup lang="ts">
/** Offers what can be done about the PIN just now. The slot draws each button, to suit its place. */
import { KeyRound, Lock, LockOpen } from '@lucide/vue'
import { ref, watch } from 'vue'
import { call } from '../bridge'
import ModalDialog from '../components/ModalDialog.vue'
import { useAccess } from '../stores/access'
import PinDialog from './PinDialog.vue'
import UnlockForm from './UnlockForm.vue'

const access = useAccess()
const dialog = ref<'pin' | 'unlock' | null>(null)
watch(
  () => access.clearance?.role,
  () => (dialog.value = null),
)
</script>

<template>
  <template v-if="access.isInstructor">
    <slot :icon="KeyRound" label="PIN" :press="() => (dialog = 'pin')" />
    <slot v-if="access.clearance?.hasPin" :icon="Lock" label="Lock" :press="() => call('access.lock')" />
  </template>
  <slot
    v-else-if="access.clearance?.role === 'trainee'"
    :icon="LockOpen"
    label="Unlock"
    :press="() => (dialog = 'unlock')"
  />
  <PinDialog v-if="dialog === 'pin'" :has-pin="!!access.clearance?.hasPin" @close="dialog = null" />
  <ModalDialog v-if="dialog === 'unlock'" title="Unlock this window" :width="26" @close="dialog = null">
    <UnlockForm />
  </ModalDialog>
</template>
