<script setup lang="ts">
import { Check } from '@lucide/vue'
import { isPassed, type LessonProgress } from '#shared/progress'

defineProps<{ lessons: readonly LessonProgress[] }>()

const MOST_ATTEMPTS = 8
const dateOf = (createdAt: string): string =>
  new Date(createdAt).toLocaleDateString(undefined, { dateStyle: 'medium' })
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>Lesson</th>
        <th colspan="2">Best score</th>
        <th>Latest attempts, each with its debrief</th>
        <th>Last taken</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ scenario, title, best, attempts } in lessons" :key="scenario">
        <th scope="row" class="prose">{{ title }}</th>
        <template v-if="best !== null">
          <td class="number best">{{ best }}</td>
          <td>
            <div class="row">
              <progress :value="best" max="100" aria-hidden="true" />
              <Check v-if="isPassed(best)" role="img" aria-label="Passed" />
            </div>
          </td>
          <td>
            <div class="row">
              <RouterLink
                v-for="{ run, score, retried } in attempts.slice(-MOST_ATTEMPTS)"
                :key="run"
                class="attempt number"
                :to="`/history/${run}/debrief`"
                :aria-label="`Score ${score}${retried ? ', retried' : ''}: debrief of run ${run}`"
              >
                {{ score }}{{ retried ? '*' : '' }}
              </RouterLink>
            </div>
          </td>
          <td class="muted">{{ dateOf(attempts[attempts.length - 1].createdAt) }}</td>
        </template>
        <td v-else colspan="4" class="muted">Not taken yet</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.best {
  width: 3rem;
  font-weight: 650;
}
.attempt {
  min-width: 1.9rem;
}
</style>
