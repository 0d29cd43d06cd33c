<script setup lang="ts">
/** The operating point and its trail, such as grade against recovery. */
import { computed } from 'vue'
import { controllerLook } from '#shared/controllers'
import { withUnit } from '#shared/format'
import { channelId, type Trace } from '#shared/run'
import type { Chart, Line, Mark } from '../../charts/chart'
import LineChart from '../../charts/LineChart.vue'
import { steadyScale } from '../../charts/steady-scale'
import { useQuery } from '../../stores/query'
import { usePlant, useRun } from '../run-context'

const TRAIL_SCANS = 240
const TRAIL_STRIDE = 10

const run = useRun()
const plant = usePlant()
const { plot } = plant.display
const [x, y] = [run.tag(plot.x), run.tag(plot.y)]
const [scaleX, scaleY] = [steadyScale(x.normal), steadyScale(y.normal)]
const shadow = controllerLook(run.view.shadow ?? '')
const stride = x.sensor?.everySeconds || y.sensor?.everySeconds ? TRAIL_STRIDE : 1

const marks = (run.view.scenario?.specification ?? plant.objective.specification).flatMap(
  ({ tag, min, max }) =>
    [min, max].flatMap((limit): Mark[] => {
      if (limit === undefined || (tag !== x.id && tag !== y.id)) return []
      return [{ [tag === x.id ? 'x' : 'y']: limit, tone: 'muted' }]
    }),
)

const traces = useQuery('runs.traces', () => {
  const ids = [x.id, y.id]
  const channels = [...ids, ...(run.showShadow() ? ids.map(channelId.shadow) : [])].filter((id) =>
    run.has(id),
  )
  const to = run.shownUntil()
  return { run: run.run, channels, from: Math.max(to - TRAIL_SCANS * plant.scanSeconds, 0), to, points: 4000 }
})

function trail(label: string, [across, up]: Trace[], colour?: string): Line[] {
  const kept = ({ values }: Trace): Float64Array =>
    values.filter((_, i) => (values.length - 1 - i) % stride === 0)
  return [
    { label, colour, x: kept(across), y: kept(up), dots: 3 },
    { label, colour, x: across.values.slice(-1), y: up.values.slice(-1), dots: 11 },
  ]
}

const chart = computed((): Chart => {
  const loaded = traces.value ?? []
  const lines = [
    ...(loaded.length > 2 ? trail('Shadow', loaded.slice(2), shadow.colour) : []),
    ...(loaded.length > 0 ? trail('Plant', loaded) : []),
  ]
  return {
    lines,
    marks,
    still: true,
    x: {
      label: withUnit(x),
      ...scaleX([...lines.map((line) => line.x), marks.map((mark) => mark.x ?? NaN)]),
    },
    y: {
      ...scaleY([...lines.map((line) => line.y), marks.map((mark) => mark.y ?? NaN)]),
    },
  }
})
</script>

<template>
  <figure>
    <figcaption class="row small">
      <b class="grow">{{ withUnit(y) }}</b>
      <span v-if="marks.length > 0" class="muted">dotted: specification</span>
    </figcaption>
    <LineChart :chart="chart" :label="plot.title" />
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-direction: column;
  height: 100%;
}
b {
  font-weight: 560;
}
</style>
