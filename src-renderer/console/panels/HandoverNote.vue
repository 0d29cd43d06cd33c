<script setup lang="ts">
import { describeLimit } from '#shared/wording'
import { usePlant, useRun } from '../run-context'

defineProps<{ aimsFirst?: boolean }>()
const { scenario, summary } = useRun().view
const plant = usePlant()
const specification = scenario?.specification ?? plant.objective.specification
const aims = scenario?.lesson?.aims ?? []
</script>

<template>
  <div class="stack">
    <p class="prose" :class="{ last: aimsFirst }">{{ scenario?.handover || scenario?.summary }}</p>
    <div v-if="aims.length > 0">
      <h3>Your aims</h3>
      <ul>
        <li v-for="aim in aims" :key="aim.text">{{ aim.text }}</li>
      </ul>
    </div>
    <div v-if="specification.length > 0">
      <h3>Product specification</h3>
      <ul>
        <li v-for="limit in specification" :key="limit.tag">{{ describeLimit(plant, limit) }}</li>
      </ul>
    </div>
    <p class="small muted last">
      {{ plant.title }} · run {{ summary.run }} · seed {{ summary.seed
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
