<script setup lang="ts">
import { Lightbulb } from '@lucide/vue'
import { ref, watch } from 'vue'
import { call } from '../../bridge'
import { useLive } from '../../stores/live'

const live = useLive()
const cameUpEmpty = ref(false)
watch(
  () => live.frame?.publicRevision,
  () => (cameUpEmpty.value = false),
)

/** The button is never disabled: lighting up would give away that a hidden fault has begun. */
async function ask(): Promise<void> {
  cameUpEmpty.value = !(await call('live.hint'))
}
</script>

<template>
  <div class="row">
    <button class="small" @click="ask"><Lightbulb />Give me a hint</button>
    <span class="small muted" role="status">{{
      cameUpEmpty ? 'Nothing more to suggest just now.' : 'Hints show on your record.'
    }}</span>
  </div>
  <p v-for="(hint, i) in live.frame?.hints.toReversed()" :key="i" class="hint">{{ hint }}</p>
</template>

<style scoped>
.hint {
  padding: 0.3rem 0.6rem;
  border-radius: 3px;
  background: var(--selected);
}
</style>
