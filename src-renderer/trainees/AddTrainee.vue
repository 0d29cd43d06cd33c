<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import { ref } from 'vue'
import { call } from '../bridge'
import NameDialog from '../components/NameDialog.vue'

const emit = defineEmits<{ added: [name: string] }>()
const asking = ref(false)

async function add(name: string): Promise<void> {
  await call('trainees.add', name)
  emit('added', name)
}
</script>

<template>
  <button @click="asking = true"><UserPlus />Add a trainee</button>
  <NameDialog v-if="asking" title="Add a trainee" answer="Add" :save="add" @close="asking = false" />
</template>
