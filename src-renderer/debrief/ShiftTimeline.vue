<script setup lang="ts">
/** Faults, alarms, actions and notes, over the true values, all on one time axis. */
import { clamp } from 'es-toolkit'
import { computed } from 'vue'
import type { Debrief } from '#shared/debrief'
import { formatClock } from '#shared/format'
import type { EventKind, RunEvent } from '#shared/run'
import LineChart from '../charts/LineChart.vue'
import { shareAlong, type Stretch } from '../charts/stretch'
import { wholeRunContext } from '../charts/time-context'
import TimeButtons from '../charts/TimeButtons.vue'
import AlarmMark from '../components/AlarmMark.vue'
import LineKey from '../components/LineKey.vue'
import { useFinerTrends } from './finer-trends'
import { timelineCharts } from './timeline-charts'
import TimelineLane from './TimelineLane.vue'

const props = defineProps<{ debrief: Debrief }>()

const lanes = computed(() => {
  const { timeline, assessment } = props.debrief
  const only = (...kinds: EventKind[]): RunEvent[] => timeline.filter(({ kind }) => kinds.includes(kind))
  return [
    { name: 'Alarms', events: only('alarm') },
    { name: 'Actions', events: only('action', 'mode') },
    { name: "The reference's actions", events: assessment?.referenceActions ?? [] },
    { name: 'Notes, hints and reports', events: only('note', 'hint', 'lab', 'maintenance') },
  ].filter(({ events }) => events.length > 0)
})

const length = (): number => Math.max(props.debrief.seconds, 60)
const time = wholeRunContext(length)
const shown = computed((): Stretch => time.held.value ?? [0, length()])
const trends = useFinerTrends(() => props.debrief, time.held)
const charts = computed(() => timelineCharts({ ...props.debrief, trends: trends.value }, shown.value))

const isShown = (from: number, to = from): boolean => to >= shown.value[0] && from <= shown.value[1]
const place = (seconds: number): string => `${100 * clamp(shareAlong(shown.value, seconds), 0, 1)}%`
</script>

<template>
  <section class="panel">
    <div class="row heading">
      <h2 class="grow">Timeline and true values</h2>
      <TimeButtons :time="time" :shown="shown" />
    </div>
    <TimelineLane v-for="(fault, i) in debrief.faults" :key="i" :name="fault.text">
      <div class="track" aria-hidden="true">
        <span
          v-if="isShown(fault.startedAt, fault.endedAt ?? Infinity)"
          class="fault"
          :style="{
            left: place(fault.startedAt),
            right: `calc(100% - ${place(fault.endedAt ?? debrief.seconds)})`,
          }"
        />
      </div>
    </TimelineLane>
    <TimelineLane v-for="{ name, events } in lanes" :key="name" :name="name">
      <div class="track" aria-hidden="true">
        <span
          v-for="({ seconds, text, priority }, i) in events.filter((event) => isShown(event.seconds))"
          :key="i"
          class="event"
          :class="{ dot: !priority }"
          :style="{ left: place(seconds) }"
          :title="`${formatClock(seconds)} ${text}`"
        >
          <AlarmMark v-if="priority" :priority="priority" />
        </span>
      </div>
    </TimelineLane>
    <TimelineLane v-for="{ name, chart, note } in charts" :key="name" :name="name">
      <template #key>
        <div v-for="{ label, colour, dash } in chart.lines" :key="label" class="row muted">
          <LineKey :colour="colour ?? 'var(--ink)'" :dash="dash" />{{ label }}
        </div>
        <div class="muted">{{ note }}</div>
      </template>
      <LineChart
        class="trend"
        :chart="chart"
        :label="`${name} over the shift`"
        group="debrief"
        :time="time"
        printable
      />
    </TimelineLane>
  </section>
</template>

<style scoped>
.heading {
  margin-bottom: 0.6rem;
  break-after: avoid;
}
/* Inset like a chart's plot area. */
.track {
  position: relative;
  margin: 0 2.38rem 0 3.3rem;
}
.track > span {
  position: absolute;
  top: 50%;
}
.fault {
  min-width: 2px;
  height: 0.8rem;
  background: var(--accent);
  translate: 0 -50%;
}
.event {
  display: flex;
  translate: -50% -50%;
}
.dot {
  width: 0.75rem;
  height: 0.75rem;
  border: 1px solid var(--panel);
  border-radius: 50%;
  background: var(--ink);
}
.trend {
  height: 8.5rem;
}
</style>
