<script setup lang="ts">
import { describeLimit } from '#shared/wording'
import { usePlant, useRun } from '../run-context'

defineProps<{ aimsFirst?: boolean }>()
const { scenario, summary, aims } = useRun().view
const plant = usePlant()
const specification = scenario?.specification ?? plant.objective.specification
</script>

<template>
  <div class="stack">
    <p class="prose" :class="{ last: aimsFirst }">{{ scenario?.handover || scenario?.summary }}</p>
    <div v-if="aims.length > 0">
      <h3>Your aims</h3>
      <ul>
        <li v-for="aim in aims" :key="aim">{{ aim }}</li>
      </ul>
    </div>
    <div v-if="specification.length > 0">
      <h3>Product specification</h3>
      <ul>
        <li v-for="limit in specification" :key="limit.tag">{{ describeLimit(plant, limit) }}</li>
      </ul>
    </div>
    <p class="small muted last">
      {{ plant.title }} · run {{ summary.run }} ·
      {{ summary.purpose === 'assessment' ? 'assessment' : `seed ${summary.seed}`
      }}<template v-if="summary.trainee"> · {{ summary.trainee }}</template>
    </p>
  </div>
</template>

<style scoped>
ul {
  padding-left: 1.3rem;
}
.last {
  order: 1;
}
</style>
