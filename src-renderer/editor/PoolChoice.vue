<script setup lang="ts">
/** One of the faults that a pool can draw, with the words that go with it. */
import { computed } from 'vue'
import { idsLike } from '#shared/places'
import type { PlantDescription } from '#shared/plant'
import type { FaultChoice } from '#shared/pool'
import ChoiceList from './ChoiceList.vue'
import { withPlaces } from './choices'
import CueList from './CueList.vue'
import SpanFields from './SpanFields.vue'

const props = defineProps<{ plant: PlantDescription; inLesson: boolean }>()
const choice = defineModel<FaultChoice>({ required: true })
const size = computed(() => {
  const [first] = idsLike(choice.value.fault, props.plant.faults)
  return props.plant.faults.find(({ id }) => id === first)?.size
})
const hints = computed({
  get: () => choice.value.hints ?? [],
  set: (changed) => (choice.value.hints = changed),
})
</script>

<template>
  <div class="fields grow">
    <ChoiceList
      label="Fault"
      :choices="withPlaces(plant.faults, 'any')"
      :model-value="choice.fault"
      @update:model-value="choice = { ...choice, fault: $event, size: undefined, solution: undefined }"
    />
    <SpanFields
      v-model="choice.size"
      :label="size ? `Size, ${size.unit}` : 'Size'"
      :placeholder="size?.usual ?? 'none'"
      :range="size?.range"
      :disabled="!size"
    />
    <SpanFields v-model="choice.rampMinutes" label="Ramp, min" placeholder="a step" :range="[0, Infinity]" />
    <details v-if="inLesson">
      <summary class="small muted">
        Its own hints ({{ hints.length }}) and explanation{{
          choice.solution?.length ? '. It has its own solution, in the file' : ''
        }}
      </summary>
      <div class="stack">
        <CueList
          v-model="hints"
          noun="Hint"
          title="Hints for this fault"
          help="Their minutes count from its start."
        />
        <label class="field"
          >Explanation, for the debrief<textarea v-model="choice.explanation" rows="2" />
        </label>
      </div>
    </details>
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: minmax(0, 4fr) repeat(4, minmax(0, 1fr));
  gap: 0.3rem 0.45rem;
}
details {
  grid-column: 1 / -1;
}
</style>
