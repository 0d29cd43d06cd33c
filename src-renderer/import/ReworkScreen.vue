<script setup lang="ts">
/** An import's recorded feed drives the simulator, for a trainee or for controllers. */
import { computed, nextTick, onBeforeUnmount, ref, watch } from 'vue'
import { isBuiltIn } from '#shared/controllers'
import { formatDuration } from '#shared/format'
import { LIMITS } from '#shared/limits'
import { plantClock } from '#shared/plant-clock'
import { parseSeeds } from '#shared/seeds'
import { call } from '../bridge'
import ComparisonResult from '../compare/ComparisonResult.vue'
import JobProgress from '../components/JobProgress.vue'
import { useOpenShift } from '../console/open-shift'
import { useJob } from '../stores/job'
import { usePreferences } from '../stores/preferences'
import { useFallibleQuery, useQuery } from '../stores/query'
import ReworkAssays from './ReworkAssays.vue'

const props = defineProps<{ run: number }>()
const preferences = usePreferences()
const openShift = useOpenShift()
const view = useQuery('runs.view', () => props.run)
const planning = useJob('rework.basis')
const matching = useJob('rework.assays')
const comparing = useJob('rework.compare')

const { result: sites, failure: refusal } = useFallibleQuery('rework.sites', () => props.run)
const picked = ref<string>()
const site = computed(() => sites.value?.find(({ id }) => id === picked.value) ?? sites.value?.[0])

const fromHours = ref<number | ''>('')
const hours = ref<number | ''>('')
const seeds = ref('1-5')
const stretch = computed(() => ({
  run: props.run,
  fromHours: fromHours.value || 0,
  hours: hours.value || undefined,
  plant: site.value?.id,
}))
const rival = computed(() => planning.result?.rival ?? 'recorded set-points')
const beginning = computed(() => {
  const source = view.value?.source
  return (
    source &&
    plantClock(source)?.(3600 * Math.min(stretch.value.fromHours, view.value?.summary.hours ?? 0)).replace(
      'T',
      ' ',
    )
  )
})
watch(
  stretch,
  (wanted) => {
    for (const job of [comparing, matching]) {
      job.cancel()
      job.result = null
    }
    if (site.value) void planning.run(wanted)
    if (site.value?.fit) void matching.run(wanted)
  },
  { immediate: true },
)

const choices = useQuery('controllers.list', () =>
  site.value ? { plant: site.value.id, site: site.value, lesson: false } : null,
)
const ticked = ref<string[]>([])
watch(
  choices,
  (offered) =>
    (ticked.value = (offered ?? [])
      .filter(({ id, role }) => role !== 'manual' && isBuiltIn(id))
      .map(({ id }) => id)),
)

onBeforeUnmount(() => [comparing, matching].forEach((job) => job.cancel()))

async function workShift(): Promise<void> {
  await openShift(() => call('rework.start', { stretch: stretch.value, trainee: preferences.trainee }))
}

async function compare(): Promise<void> {
  await comparing.run({ stretch: stretch.value, controllers: ticked.value, seeds: parseSeeds(seeds.value) })
  await nextTick()
  document.querySelector('[aria-label=Results]')?.scrollIntoView()
}
</script>

<template>
  <div class="screen">
    <header class="row">
      <h1 class="grow clip">Re-work: {{ view?.summary.title }}</h1>
      <RouterLink class="button" :to="`/history/${run}/replay`">Play it back</RouterLink>
      <RouterLink class="button" to="/history">Back to the history</RouterLink>
    </header>
    <div class="columns">
      <section class="panel stack">
        <h2>What drives the simulator</h2>
        <div class="row wrap bottom">
          <label v-if="sites && sites.length > 1" class="field">
            Plant
            <select :value="site?.id" @change="picked = ($event.target as HTMLSelectElement).value">
              <option v-for="{ id, title } in sites" :key="id" :value="id">{{ title }}</option>
            </select>
          </label>
          <label class="field short"
            >From hour<input v-model.lazy.number="fromHours" type="number" min="0" step="any" placeholder="0"
          /></label>
          <label class="field short"
            >For hours<input
              v-model.lazy.number="hours"
              type="number"
              min="0"
              :max="LIMITS.runHours"
              step="any"
              placeholder="The rest"
          /></label>
          <span v-if="planning.result" class="muted span">
            {{ formatDuration(3600 * planning.result.hours) }}{{ beginning ? ` from ${beginning}` : '' }}
          </span>
        </div>
        <p v-if="planning.running" class="muted">Reading the record…</p>
        <p v-else-if="refusal ?? planning.error" class="error prose" role="alert">
          {{ refusal ?? planning.error }}
        </p>
        <template v-if="planning.result">
          <h3>From the record</h3>
          <p>{{ planning.result.recorded.join(', ') }}.</p>
          <h3>Assumed</h3>
          <ul>
            <li v-for="line in planning.result.assumptions" :key="line">{{ line }}</li>
          </ul>
          <p class="muted">{{ planning.result.caution }}</p>
        </template>
      </section>
      <div class="stack">
        <section class="panel stack">
          <h2>Work it yourself</h2>
          <p>You meet the recorded feed in the console, while the shadow plant follows the {{ rival }}.</p>
          <div class="row">
            <button class="primary" :disabled="!planning.result" @click="workShift">Start the shift</button>
          </div>
        </section>
        <form class="panel stack grow" @submit.prevent="compare">
          <h2>Let controllers work it</h2>
          <fieldset>
            <legend class="small muted">Against the {{ rival }}, as simulated</legend>
            <div class="row wrap controllers">
              <label v-for="{ id, label, description } in choices" :key="id" class="row" :title="description">
                <input v-model="ticked" type="checkbox" :value="id" />{{ label }}
              </label>
            </div>
          </fieldset>
          <div class="row bottom">
            <label class="field short"
              >Noise seeds<input v-model="seeds" title="Such as 1-20 or 3,5,8" required
            /></label>
            <button class="primary" :disabled="!planning.result || comparing.running">Compare</button>
          </div>
          <JobProgress :job="comparing" stage="Running the shifts" :done="comparing.progress" />
        </form>
      </div>
    </div>
    <p v-if="matching.running" class="muted">Simulating the record…</p>
    <ReworkAssays
      v-else-if="matching.result?.length && planning.result"
      :assays="matching.result"
      :basis="planning.result"
    />
    <ComparisonResult
      v-if="comparing.result"
      :comparison="comparing.result"
      :notes="planning.result?.assumptions"
    />
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: 3fr 2fr;
  gap: 0.6rem;
}
.short {
  width: 7rem;
}
.span {
  padding-bottom: 0.35rem;
}
.controllers {
  gap: 0.3rem 1.5rem;
}
ul {
  padding-left: 1.2rem;
}
</style>
