<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { messageOf } from '#shared/errors'
import { PIN_LENGTH } from '#shared/roles'
import { call } from '../bridge'

const pin = ref('')
const refusal = ref('')
const field = useTemplateRef('field')
onMounted(() => field.value?.focus())

async function unlock(): Promise<void> {
  const tried = pin.value
  pin.value = ''
  try {
    await call('access.unlock', tried)
  } catch (error) {
    refusal.value = messageOf(error)
  }
}
</script>

<template>
  <form class="stack" @submit.prevent="unlock">
    <div class="row bottom">
      <label class="field grow">
        Instructor's PIN<input ref="field" v-model="pin" type="password" :maxlength="PIN_LENGTH.most" />
      </label>
      <button class="primary" :disabled="!pin">Unlock</button>
    </div>
    <p v-if="refusal" class="error prose" role="alert">{{ refusal }}</p>
  </form>
</template>

<style scoped>
form {
  text-align: left;
}
</style>
