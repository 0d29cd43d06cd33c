<script setup lang="ts">
/** A long row: the streams along the top, and each cell's readings in a column beneath it. */
import { range } from 'es-toolkit'
import { withUnit } from '#shared/format'
import { useMimic } from '../../mimic-source'
import MimicCanvas from '../../MimicCanvas.vue'
import MimicFigure from '../../MimicFigure.vue'
import MimicValue from '../../MimicValue.vue'
import MimicValve from '../../MimicValve.vue'
import CellTank from './CellTank.vue'
import { CAMERA } from './readings'
import RowCount from './RowCount.vue'

const props = defineProps<{ cells: number }>()

const FIRST_CELL = 122
const END = 808
const LIP = 112
const FLOOR = 202
const TABLE = 210
const ROW = 23

const { run } = useMimic()
const pitch = (END - FIRST_CELL) / props.cells
const gap = Math.max(0.16 * pitch, 12)
const width = pitch - gap
const rows = [
  { name: 'depth', label: 'Depth', isControlled: true },
  { name: 'valve', label: 'Tail valve' },
  { name: 'air', label: 'Air', isControlled: true },
  { name: 'air.valve', label: 'Air valve' },
  ...CAMERA.filter(({ name }) => run.has(`cell1.${name}`)),
]
</script>

<template>
  <MimicCanvas :width="940" :height="372" label="Flotation bank">
    <text x="10" y="15" class="heading">Feed</text>
    <path :d="`M22 59V150H88V188H${FIRST_CELL - 5}`" class="pipe to" />
    <MimicValue id="feed.rate" label="From the mill" :x="10" :y="21" />
    <MimicValue id="feed.grade" label="Grade" :x="126" :y="21" />
    <MimicValve id="feed.gate" :x="58" :y="150" />

    <text x="252" y="15" class="heading">Reagents</text>
    <path d="M356 36H400V71M512 36H556V71H102V186" class="thin" />
    <MimicValue id="collector.dose" label="Collector" :x="252" :y="21" :width="104" />
    <MimicValve id="collector.pump" pump :x="378" :y="36" />
    <MimicValue id="frother.dose" label="Frother" :x="408" :y="21" :width="104" />
    <MimicValve id="frother.pump" pump :x="534" :y="36" />

    <text x="586" y="15" class="heading">Concentrate</text>
    <path :d="`M${FIRST_CELL + width + gap / 2} 83H836V66`" class="pipe to" />
    <MimicValue id="concentrate.grade" label="Grade" :x="586" :y="21" />
    <MimicValue id="concentrate.flow" label="Flow" :x="702" :y="21" />
    <MimicValue id="mass.pull" label="Mass pull" :x="818" :y="21" />

    <text
      v-for="({ name, label }, row) in rows"
      :key="name"
      :x="FIRST_CELL - 10"
      :y="TABLE + ROW * row + 14"
      class="caption legend"
    >
      {{ withUnit({ label, unit: run.tag(`cell1.${name}`).unit }) }}
    </text>
    <g v-for="i in range(cells)" :key="i" :transform="`translate(${FIRST_CELL + pitch * i} 0)`">
      <text :x="width / 2" y="100" class="heading middle">Cell {{ i + 1 }}</text>
      <CellTank :number="i + 1" :width="width" :lip="LIP" :floor="FLOOR" />
      <path :d="`M${width} ${LIP}v8h${gap / 2}V83`" class="thin" />
      <path :d="`M${width} 188h${gap}`" class="pipe" />
      <MimicFigure
        v-for="(reading, row) in rows"
        :id="`cell${i + 1}.${reading.name}`"
        :key="reading.name"
        :x="-4"
        :y="TABLE + ROW * row"
        :width="width + 8"
        :boxed="'isControlled' in reading"
      />
    </g>

    <path :d="`M${END} 188h3`" class="pipe to" />
    <text x="818" y="162" class="heading">Tails</text>
    <MimicValue id="tail.grade" label="Grade" :x="818" :y="169" />
    <text x="818" y="240" class="heading">Air</text>
    <MimicValue id="blower.pressure" label="Blower" :x="818" :y="247" />
    <RowCount :x="818" :y="330" />
  </MimicCanvas>
</template>

<style scoped>
.legend {
  text-anchor: end;
}
</style>
