<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber } from '#shared/format'
import { useRun } from '../../../run-context'
import FrothLayer from '../../FrothLayer.vue'
import MimicTarget from '../../MimicTarget.vue'
import MimicValue from '../../MimicValue.vue'
import MimicValve from '../../MimicValve.vue'

const props = defineProps<{ number: number; x: number }>()

const WIDTH = 110
const LIP = 92
const FLOOR = 266
const CELL_HEIGHT_CM = 320

const run = useRun()
const id = (name: string): string => `cell${props.number}.${name}`
const reading = (name: string): number => run.value(id(name))

/** A square-root scale, so that the centimetres that matter can be seen. */
const surface = computed(() => {
  const depth = [reading('depth'), run.value('froth.depth'), 25].find(Number.isFinite) ?? 0
  return LIP + (FLOOR - LIP) * Math.sqrt(depth / CELL_HEIGHT_CM)
})
const hasFroth = computed(() => surface.value < FLOOR - 4 && !(reading('air') < 0.05))
/** Froth can stand only so deep; below that it rides on the pulp. */
const frothTop = computed(() => Math.max(LIP - 5, surface.value - 78))
</script>

<template>
  <g :transform="`translate(${x} 0)`">
    <rect :y="LIP" :width="WIDTH" :height="FLOOR - LIP" class="vessel" />
    <rect :y="surface" :width="WIDTH" :height="FLOOR - surface" class="liquid" />
    <FrothLayer
      v-if="hasFroth"
      :y="frothTop"
      :width="WIDTH"
      :height="surface - frothTop"
      :speed="reading('froth.speed')"
      :bubble-size="reading('bubble.size')"
      :colour="reading('froth.colour')"
    />
    <path :d="`M0 ${LIP - 8}V${FLOOR}H${WIDTH}V${LIP}`" class="wall" />
    <path :d="`M${WIDTH} ${LIP}v10h12V26`" class="thin" />
    <path :d="`M${WIDTH / 2} ${LIP - 8}V${FLOOR - 22}`" class="wall" />
    <path :d="`M${WIDTH / 2 - 20} ${FLOOR - 24}h40l-6 11h-28z`" class="solid" />

    <text y="46" class="heading">Cell {{ number }}</text>
    <MimicTarget :id="id('froth.speed')" :x="-3" :y="50" :width="WIDTH + 6" :height="32">
      <text x="3" y="13"
        ><tspan class="caption">Froth </tspan>{{ formatNumber(reading('froth.speed'), 1)
        }}<tspan class="caption"> cm/s</tspan></text
      >
      <text x="3" y="27"
        ><tspan class="caption">Bubbles </tspan>{{ formatNumber(hasFroth ? reading('bubble.size') : null)
        }}<tspan class="caption"> mm</tspan></text
      >
    </MimicTarget>
    <MimicValue :id="id('depth')" label="Depth" :x="11" :y="186" :width="88" />

    <path :d="`M${WIDTH} 252h42`" class="pipe" />
    <MimicValve :id="id('valve')" :x="WIDTH + 21" :y="252" />

    <path :d="`M2 358V330H${WIDTH / 2}V${FLOOR}`" class="thin" />
    <MimicValve :id="id('air.valve')" :x="28" :y="330" />
    <MimicValue :id="id('air')" label="Air" :x="11" :y="273" :width="88" />
  </g>
</template>
