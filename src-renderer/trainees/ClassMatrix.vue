<script setup lang="ts">
/** Trainees by skills. A name opens that trainee's record, and a cell its attempts. */
import { BadgeCheck, Check, CircleDashed, Clock, Minus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RECORDS_KEY } from '#shared/record-reports'
import { SKILL_STATES, type TraineeRecord } from '#shared/records'
import SkillDialog from './SkillDialog.vue'

const ICONS = {
  'not-begun': Minus,
  practising: CircleDashed,
  passed: Check,
  'signed-off': BadgeCheck,
  due: Clock,
}

const props = defineProps<{ records: readonly TraineeRecord[] }>()
const chosen = ref<{ id: string; column: number } | null>(null)
const opened = computed(() => props.records.find(({ id }) => id === chosen.value?.id))
</script>

<template>
  <section class="panel stack">
    <table aria-label="Class">
      <thead>
        <tr>
          <th class="who">Trainee</th>
          <th v-for="{ skill, label } in records[0].skills" :key="skill" scope="col">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ id, name, employeeNumber, skills } in records" :key="id">
          <th scope="row" class="clip">
            <RouterLink :to="{ query: { name } }" :title="name">{{ name }}</RouterLink>
            <span class="small muted employee">{{ employeeNumber }}</span>
          </th>
          <td v-for="({ skill, label, state }, column) in skills" :key="skill">
            <button
              class="small cell"
              :class="state"
              :aria-label="`${name}, ${label}: ${SKILL_STATES[state]}`"
              @click="chosen = { id, column }"
            >
              <component :is="ICONS[state]" />{{ SKILL_STATES[state] }}
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p class="small muted">{{ RECORDS_KEY }} Choose a cell to see its attempts, and to sign it off.</p>
    <SkillDialog
      v-if="opened && chosen"
      :record="opened"
      :standing="opened.skills[chosen.column]"
      @close="chosen = null"
    />
  </section>
</template>

<style scoped>
table {
  table-layout: fixed;
}
thead th {
  position: sticky;
  top: -1.2rem;
  background: var(--panel);
  vertical-align: bottom;
}
.who {
  width: 20%;
}
.employee {
  margin-left: 0.5rem;
}
td {
  padding: 0.2rem;
}
.cell {
  justify-content: start;
  width: 100%;
  overflow: hidden;
}
.not-begun {
  border-color: transparent;
  background: none;
  color: var(--muted);
}
.passed {
  border-color: var(--accent);
  background: var(--selected);
}
.signed-off {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.due {
  border: 1px dashed var(--ink);
  font-weight: 700;
}
</style>
