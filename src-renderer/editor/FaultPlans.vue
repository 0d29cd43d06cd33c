<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { formatClock } from '#shared/format'
import type { PlantDescription } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import OptionalNumber from '../components/OptionalNumber.vue'
import ConditionFields from '../instructor/ConditionFields.vue'
import FaultFields from '../instructor/FaultFields.vue'
import { freeName } from './choices'

const props = defineProps<{ plant: PlantDescription }>()
const draft = defineModel<Scenario>({ required: true })
const plans = computed(() => draft.value.faults)

function add(): void {
  const atMinutes = (plans.value.at(-1)?.atMinutes ?? 0) + 60
  const name = freeName(draft.value, 'fault')
  plans.value.push({ fault: props.plant.faults[0].id, name, rampMinutes: 0, atMinutes, hidden: true })
}
</script>

<template>
  <div class="plans">
    <section v-for="(plan, i) in plans" :key="i" class="panel stack" :aria-label="`Fault ${i + 1}`">
      <div class="row">
        <h2 class="grow clip">
          Fault {{ i + 1 }}, {{ plan.when ? 'from' : 'at' }}
          {{ formatClock(60 * plan.atMinutes) }}
          <span v-if="plan.name" class="small muted">named {{ plan.name }}</span>
        </h2>
        <button class="small" :aria-label="`Remove fault ${i + 1}`" @click="plans.splice(i, 1)">
          <Trash2 />
        </button>
      </div>
      <FaultFields v-model="plans[i]" :plant="plant" />
      <OptionalNumber
        label="Starts, minutes into the shift"
        :range="[0, Infinity]"
        :model-value="plan.atMinutes"
        @update:model-value="plan.atMinutes = $event ?? 0"
      />
      <label class="row"
        ><input
          type="checkbox"
          :checked="!!plan.when"
          @change="plan.when = plan.when ? undefined : { tag: plant.display.headline[0] ?? 'profit' }"
        />Also wait for a condition</label
      >
      <ConditionFields v-if="plan.when" v-model="plan.when" :plant="plant" />
    </section>
    <p v-if="plant.faults.length === 0" class="muted">This plant has no faults to plan.</p>
    <button v-else @click="add"><Plus />Add a fault or disturbance</button>
  </div>
</template>

<style scoped>
.plans {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(26rem, 1fr));
  align-items: start;
  gap: 0.8rem;
}
.plans > button {
  height: 6rem;
  border-style: dashed;
}
</style>
