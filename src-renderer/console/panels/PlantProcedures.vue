<script setup lang="ts">
/** Start-up and shutdown, a step at a time. */
import { Check } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Action } from '#shared/action'
import ChoiceButtons from '../../components/ChoiceButtons.vue'
import { usePlant, useRun } from '../run-context'

const run = useRun()
const { procedures, loops } = usePlant()
const chosen = ref(0)
const options = procedures.map(({ label }, value) => ({ value, label }))
const steps = computed(() => procedures[chosen.value].steps)

function isInEffect(action: Action): boolean {
  if (action.type === 'loop-mode')
    return run.status?.loops[loops.findIndex(({ id }) => id === action.loop)].mode === action.mode
  return action.type === 'set' && run.value(action.tag) === action.value
}

/** A later step may undo an earlier one's setting, which is then still done. */
function isDone(step: number): boolean {
  const [last, index] = run.lastStep
  return (last === chosen.value && step <= index) || steps.value[step].actions.every(isInEffect)
}

async function perform(step: number): Promise<void> {
  if (step === 0 || isDone(step - 1)) run.lastStep = [chosen.value, step]
  for (const action of steps.value[step].actions) await run.act(action)
}
</script>

<template>
  <div class="stack small">
    <ChoiceButtons v-model="chosen" label="Procedure" :options="options" small />
    <div v-for="(step, i) in steps" :key="step.text" class="row">
      <b>{{ i + 1 }}</b>
      <span class="grow">{{ step.text }}</span>
      <button class="small" :aria-label="`Do step ${i + 1}`" :disabled="isDone(i)" @click="perform(i)">
        <Check v-if="isDone(i)" /><template v-else>Do</template>
      </button>
    </div>
  </div>
</template>

<style scoped>
.row button {
  width: 2.6rem;
}
</style>
