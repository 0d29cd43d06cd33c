<script setup lang="ts">
/** Saves a fitted site, and then offers the next step. */
import { isEqual } from 'es-toolkit'
import { computed, ref } from 'vue'
import { LIMITS } from '#shared/limits'
import type { Site } from '#shared/site'
import { useQuery } from '../stores/query'
import { saveSite } from './site-actions'
import VerdictButton from './VerdictButton.vue'

const props = defineProps<{ site: Site }>()
const plants = useQuery('plants.list', () => undefined)
const title = ref(props.site.title)
const saving = ref(false)
const saved = computed(() => plants.value?.find(({ site }) => isEqual(site.fit, props.site.fit)))

async function save(): Promise<void> {
  const draft = { ...props.site, title: title.value }
  saving.value = true
  try {
    await saveSite({ draft, as: title.value === props.site.title ? 'own' : 'new' })
  } finally {
    saving.value = false
  }
}
</script>

<template>
  <template v-if="saved">
    <span class="clip">Saved as “{{ saved.title }}”.</span>
    <VerdictButton class="primary" :plant="saved" />
  </template>
  <form v-else class="row" @submit.prevent="save">
    <label class="row">Name<input v-model.trim="title" required :maxlength="LIMITS.nameLength" /></label>
    <button class="primary" :disabled="saving">Save the fitted plant</button>
  </form>
</template>

<style scoped>
input {
  width: 16rem;
}
span {
  max-width: 24rem;
}
</style>
