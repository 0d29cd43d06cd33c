<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { ref } from 'vue'
import type { Person } from '#shared/records'
import { call } from '../bridge'
import PersonDialog from './PersonDialog.vue'

const emit = defineEmits<{ added: [name: string] }>()
const asking = ref(false)

async function add(person: Person): Promise<void> {
  await call('trainees.add', person)
  emit('added', person.name)
}
</script>

<template>
  <button @click="asking = true"><UserPlus />Add a trainee</button>
  <PersonDialog v-if="asking" title="Add a trainee" answer="Add" :save="add" @close="asking = false" />
</template>
