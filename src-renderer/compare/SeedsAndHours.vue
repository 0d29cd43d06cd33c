<script setup lang="ts">
import { LIMITS } from '#shared/limits'

defineProps<{ usualHours: string }>()
const seeds = defineModel<string>('seeds', { required: true })
const hours = defineModel<number | ''>('hours', { required: true })
</script>

<template>
  <label class="field">Seeds<input v-model="seeds" title="Such as 1-20 or 3,5,8" required /></label>
  <label class="field"
    >Hours<input
      v-model.number="hours"
      type="number"
      min="0.1"
      step="any"
      :max="LIMITS.runHours"
      :placeholder="usualHours"
  /></label>
</template>

<style scoped>
.field {
  width: 7rem;
}
</style>
