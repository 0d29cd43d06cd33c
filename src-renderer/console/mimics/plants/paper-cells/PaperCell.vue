<script setup lang="ts">
import { computed } from 'vue'
import FrothLayer from '../../FrothLayer.vue'
import { useMimic } from '../../mimic-source'
import MimicValue from '../../MimicValue.vue'
import MimicValve from '../../MimicValve.vue'

const props = defineProps<{ number: number; x: number }>()

const LEFT = 190
const WIDTH = 168
const LIP = 92
const FLOOR = 266

const { unscaled, parameter } = useMimic()
const id = (name: string): string => `cell${props.number}.${name}`
const surface = computed(
  () => FLOOR - ((FLOOR - LIP) * (unscaled(id('pulp.level')) || 0)) / parameter('cell.height', 3.2),
)
</script>

<template>
  <g :transform="`translate(${x} 0)`">
    <rect :x="LEFT" :y="surface" :width="WIDTH" :height="FLOOR - surface" class="liquid" />
    <g :transform="`translate(${LEFT} 0)`">
      <!-- The paper models no bubbles, so only the froth's colour and its air are drawn from the plant. -->
      <FrothLayer
        :y="LIP - 5"
        :width="WIDTH"
        :height="surface - LIP + 5"
        :speed="unscaled(id('air')) / 10"
        :bubble-size="22"
        :colour="350 * unscaled(id('concentrate.grade'))"
      />
    </g>
    <path :d="`M${LEFT} ${LIP - 8}V${FLOOR}h${WIDTH}V${LIP}`" class="wall" />
    <path :d="`M${LEFT + WIDTH} ${LIP}v10h14V30`" class="thin" />
    <text :x="LEFT - 44" y="70" class="heading">Cell {{ number }}</text>
    <MimicValue :id="id('concentrate.grade')" label="Concentrate grade" :x="LEFT + 10" :y="42" :width="148" />
    <MimicValue :id="id('pulp.level')" label="Pulp level" :x="LEFT + 28" :y="172" />
    <MimicValue :id="id('air')" label="Air" :x="LEFT + 28" :y="217" />

    <path :d="`M122 342V252H${LEFT - 5}`" class="pipe to" />
    <MimicValve :id="id('feed')" pump unlabelled :x="150" :y="252" />
    <MimicValue :id="id('feed.flow')" label="Feed" :x="62" :y="192" />
    <MimicValue :id="id('feed.mineral')" label="Mineral in feed" :x="62" :y="149" />
    <MimicValue :id="id('feed.gangue')" label="Gangue in feed" :x="62" :y="106" />

    <path :d="`M${LEFT + WIDTH} 252h56v44`" class="pipe to" />
    <MimicValve :id="id('level')" unlabelled :x="LEFT + WIDTH + 27" :y="252" />
    <MimicValue :id="id('tail.grade')" label="Tail grade" :x="LEFT + 28" :y="286" />
    <text :x="LEFT + WIDTH + 56" y="316" class="caption middle">Tails</text>
  </g>
</template>
