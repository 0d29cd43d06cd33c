<script setup lang="ts">
import { Pause } from '@lucide/vue'
import { uniqBy } from 'es-toolkit'
import { computed, ref } from 'vue'
import { shadowLook } from '#shared/controllers'
import { formatDuration } from '#shared/format'
import type { Mark } from '../charts/chart'
import LineKey from '../components/LineKey.vue'
import { useQuery } from '../stores/query'
import ChannelTrend from './ChannelTrend.vue'
import { markOf } from './event-marks'
import { useRun } from './run-context'
import TagValue from './TagValue.vue'

const SPANS = [0.25, 1, 2, 4, 8, 12, 24, 72, 168, 720].map((hours) => 3600 * hours)

const run = useRun()
const { channels, plant, scenario, shadow, summary } = run.view
const length = Math.max(3600 * (run.isLive && scenario ? scenario.hours : summary.hours), 60)
const scan = scenario && plant ? plant.scanSeconds : 0
const spans = [...SPANS.filter((each) => each < length && each >= 12 * scan), length]
const span = ref(
  run.isLive ? (spans.findLast((each) => each <= Math.max(4 * 3600, 480 * scan)) ?? spans[0]) : length,
)
/** The trainee may trend what the instruments show, and nothing else. */
const choices = channels.filter(({ id }) => !scenario || !id.includes('/'))
const shadowLine = shadowLook(shadow ?? '')

/** A live shift that begins at rest opens with this much of the window showing the time before it. */
const leadInShare = run.isLive && scenario?.startFrom !== 'random' ? 0.4 : 0
const heldAt = ref<number | null>(null)
/** A replay of the whole run draws all of it, with a line at the moment on the console. */
const isOverview = computed(() => !run.isLive && span.value === length)
const until = computed(() => (isOverview.value ? length : (heldAt.value ?? run.shownUntil())))
const window = computed((previous?: [number, number]): [number, number] => {
  const to = Math.max(until.value, (1 - leadInShare) * span.value)
  return previous?.[1] === to && previous[0] === to - span.value ? previous : [to - span.value, to]
})

const events = useQuery(
  'runs.events',
  () => ({ run: run.run, from: window.value[0], to: until.value, limit: 60, routine: false }),
  run.revision,
)
const eventMarks = computed(() =>
  uniqBy(
    (events.value ?? []).flatMap((event) => markOf(event, run.isOver) ?? []),
    ({ x }) => x,
  ),
)
const marks = computed((): Mark[] =>
  isOverview.value
    ? [...eventMarks.value, { x: run.shownUntil(), tone: 'accent', solid: true }]
    : eventMarks.value,
)
</script>

<template>
  <section class="panel trends" aria-label="Trends">
    <div class="row small muted key">
      <LineKey colour="var(--ink)" /> Plant
      <template v-if="shadow && run.showShadow()">
        <LineKey :colour="shadowLine.colour" :dash="shadowLine.dash" />
        Shadow
      </template>
      <span class="grow" />
      <button
        v-if="!isOverview"
        class="small"
        :aria-pressed="heldAt !== null"
        title="Hold the trends still while the plant runs on"
        @click="heldAt = heldAt === null ? until : null"
      >
        <Pause />Hold
      </button>
      <select v-model="span" aria-label="Time span">
        <option v-for="each in spans" :key="each" :value="each">
          {{ each === length ? 'Whole run' : formatDuration(each) }}
        </option>
      </select>
    </div>
    <div v-for="(id, i) in run.trends" :key="i" class="trend">
      <div class="row">
        <select v-model="run.trends[i]" class="pen clip" :aria-label="`Trend ${i + 1}`">
          <option v-for="choice in choices" :key="choice.id" :value="choice.id">{{ choice.label }}</option>
        </select>
        <TagValue :id="id" />
      </div>
      <ChannelTrend
        :id="id"
        :key="`${id} ${span}`"
        :window="window"
        :until="until"
        :marks="marks"
        group="console"
      />
    </div>
  </section>
</template>

<style scoped>
.trends {
  display: grid;
  grid-template: auto / repeat(auto-fit, minmax(max(20rem, 40%), 1fr));
  grid-auto-rows: minmax(0, 1fr);
  gap: 0 0.5rem;
  padding: 0.3rem 0.5rem;
}
.key {
  grid-column: 1 / -1;
  padding-left: 0.3rem;
}
select {
  min-height: 1.85rem;
  padding-block: 0;
}
.trend {
  display: flex;
  flex-direction: column;
}
.trend > .row {
  justify-content: space-between;
  padding-right: 1.2rem;
}
.pen {
  field-sizing: content;
  padding-inline: 0.1rem;
  border-color: transparent;
  background: var(--panel);
  font-weight: 560;
}
.pen:hover {
  border-color: var(--line);
}
</style>
