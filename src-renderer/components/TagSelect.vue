<script setup lang="ts">
import { labelOf, type Tag } from '#shared/tag'

defineProps<{ label: string; tags: readonly Tag[] }>()
const chosen = defineModel<string>({ required: true })
</script>

<template>
  <label class="field">
    {{ label }}
    <select v-model="chosen">
      <option v-for="tag in tags" :key="tag.id" :value="tag.id">{{ labelOf(tag) }}</option>
    </select>
  </label>
</template>
