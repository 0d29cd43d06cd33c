<script setup lang="ts">
import { CircleCheck, SlidersHorizontal } from '@lucide/vue'
import { formatNumber } from '#shared/format'
import type { PlantDescription } from '#shared/plant'
import type { LessonStanding } from '#shared/records'
import type { Scenario } from '#shared/scenario'
import { DIFFICULTY_LABELS } from '#shared/wording'

const props = defineProps<{
  scenario: Scenario
  plant: Pick<PlantDescription, 'title' | 'display'>
  standing?: LessonStanding
}>()
defineEmits<{ start: []; configure: []; assess: [] }>()

const { hours, speed = props.plant.display.speed } = props.scenario
const length = `${hours} h in ${Math.ceil((60 * hours) / speed)} min`
</script>

<template>
  <li class="panel">
    <h3>
      <button class="start" @click="$emit('start')">{{ scenario.title }}</button>
    </h3>
    <p class="grow prose">{{ scenario.summary }}</p>
    <div class="row small muted">
      <span class="grow"
        >{{ plant.title }} · {{ DIFFICULTY_LABELS[scenario.difficulty - 1] }} · {{ length }}</span
      >
      <b v-if="standing" class="best row"
        ><CircleCheck v-if="standing.passed" aria-label="Passed" />Best {{ formatNumber(standing.best) }}</b
      >
      <button
        v-if="scenario.lesson"
        class="small assess"
        :aria-label="`Assessment of ${scenario.title}`"
        @click="$emit('assess')"
      >
        Assessment…
      </button>
    </div>
    <button
      class="quiet small options"
      :aria-label="`Options for ${scenario.title}`"
      title="Seed, controller and shadow"
      @click="$emit('configure')"
    >
      <SlidersHorizontal />
    </button>
  </li>
</template>

<style scoped>
li {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
}
li:hover,
li:has(.start:focus-visible) {
  border-color: var(--accent);
  background: var(--raised);
}
.start {
  min-height: 0;
  padding: 0 2rem 0 0;
  border: 0;
  background: none;
  font-size: 1.08rem;
  font-weight: 650;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}
/* The whole card starts the shift. */
.start::after {
  position: absolute;
  inset: 0;
  content: '';
}
.options {
  position: absolute;
  top: 0.55rem;
  right: 0.5rem;
  color: var(--muted);
}
.assess {
  position: relative;
}
.best {
  gap: 0.25rem;
  color: var(--ink);
}
</style>
