<script setup lang="ts">
/** One channel over a stretch of time, with its set-point and its shadow. */
import { computed } from 'vue'
import { shadowLook } from '#shared/controllers'
import { formatValue } from '#shared/format'
import { channelId } from '#shared/run'
import type { Chart, Line, Mark } from '../charts/chart'
import LineChart from '../charts/LineChart.vue'
import { steadyScale } from '../charts/steady-scale'
import { useQuery } from '../stores/query'
import { clockLabels } from './clock-labels'
import { useRun } from './run-context'

const props = defineProps<{
  id: string
  window: readonly [number, number]
  until: number
  marks?: readonly Mark[]
  group?: string
}>()

const POINTS = 400
const run = useRun()
const { plant, shadow, source } = run.view
const tag = run.tag(props.id)
const scale = steadyScale(tag.normal ?? (tag.role === 'actuator' ? tag.range : undefined))
const loop = plant?.loops.find(({ pv }) => pv === tag.id)
const target =
  plant?.tracking?.tag === tag.id ? plant.tracking.target : loop && channelId.loopSetpoint(loop.id)
const step = tag.role === 'setpoint' || tag.sensor?.everySeconds !== undefined

const pens = computed(() => {
  const { colour, dash } = shadowLook(shadow ?? '')
  const all: (Omit<Line, 'x' | 'y'> & { channel: string })[] = [
    ...(target ? [{ channel: target, label: 'Set-point', colour: '#87909a', step: true }] : []),
    ...(run.showShadow()
      ? [
          {
            channel: channelId.shadow(tag.id),
            label: 'Shadow',
            colour,
            dash,
            step,
          },
        ]
      : []),
    { channel: tag.id, label: tag.label, step },
  ]
  return all.filter(({ channel }) => run.has(channel))
})

const traces = useQuery('runs.traces', () => ({
  run: run.run,
  channels: pens.value.map(({ channel }) => channel),
  from: props.window[0],
  to: props.until,
  points: POINTS,
}))

const chart = computed((previous?: Chart): Chart => {
  const loaded = traces.value ?? []
  // While the pens are changing, the traces are still those of the old ones.
  if (previous && loaded.length !== pens.value.length) return previous
  return {
    lines: loaded.map(({ seconds, values }, i) => ({ ...pens.value[i], x: seconds, y: values })),
    x: { range: props.window, time: true, format: clockLabels(source, props.window[1] - props.window[0]) },
    y: { ...scale(loaded.map(({ values }) => values)), format: (value) => formatValue(value, tag) },
    band: tag.normal,
    marks: props.marks,
  }
})
</script>

<template>
  <LineChart :chart="chart" :group="group" :label="`Trend of ${tag.label}`" />
</template>
