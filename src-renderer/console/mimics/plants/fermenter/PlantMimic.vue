<script setup lang="ts">
import { computed } from 'vue'
import { useMimic } from '../../mimic-source'
import MimicCanvas from '../../MimicCanvas.vue'
import MimicValue from '../../MimicValue.vue'
import MimicValve from '../../MimicValve.vue'

const FLOOR = 330
/** The height at which the vessel overflows, and the share of that which fills the drawing. */
const BRIM = 216
const FULLEST = 1.16
const VESSEL = 'M320 84V300q0 30 40 30H520q40 0 40-30V84q0-18-40-18H360q-40 0-40 18z'

const { unscaled, parameter } = useMimic()
const surface = computed(
  () => FLOOR - BRIM * Math.min(unscaled('volume') / parameter('vessel.brim', 9) || 0, FULLEST),
)
/** A denser culture makes a browner broth. */
const broth = computed(
  () =>
    `color-mix(in oklab, #a08a55 ${Math.round(Math.min(6 * (unscaled('biomass') || 0), 100))}%, var(--liquid))`,
)
const overflowY = FLOOR - BRIM
</script>

<template>
  <MimicCanvas :width="920" :height="372" label="Bioreactor">
    <clipPath id="vessel"><path :d="VESSEL" /></clipPath>
    <path :d="VESSEL" class="vessel" />
    <rect
      x="320"
      :y="surface"
      width="240"
      :height="FLOOR - surface"
      clip-path="url(#vessel)"
      :style="{ fill: broth }"
    />
    <path :d="VESSEL" class="wall" />
    <path d="M425 42h30v20h-30zM405 296h70v12h-70z" class="solid" />
    <path d="M440 62V300" class="wall" />
    <MimicValue id="volume" label="Volume" :x="375" :y="152" :width="130" />
    <MimicValue id="biomass" label="Biomass" :x="375" :y="197" :width="130" />
    <MimicValue id="substrate" label="Substrate" :x="375" :y="242" :width="130" />

    <text x="20" y="70" class="heading">Strong feed</text>
    <path d="M132 97H314" class="pipe to" />
    <MimicValue id="flow.strong" label="Flow" :x="20" :y="78" />
    <MimicValve id="valve.strong" :x="220" :y="97" />
    <text x="20" y="170" class="heading">Dilute feed</text>
    <path d="M132 197H314" class="pipe to" />
    <MimicValue id="flow.dilute" label="Flow" :x="20" :y="178" />
    <MimicValve id="valve.dilute" :x="220" :y="197" />

    <path d="M510 66V41H772" class="thin to" />
    <text x="782" y="18" class="heading">Off-gas</text>
    <MimicValue id="growth" label="Growth" :x="782" :y="24" />
    <path :d="`M560 ${overflowY}H772`" class="thin to" />
    <text x="782" :y="overflowY - 25" class="heading">Overflow</text>
    <MimicValue id="flow.overflow" label="Flow" :x="782" :y="overflowY - 19" />

    <path d="M560 215H772" class="pipe to" />
    <rect x="598" y="197" width="56" height="36" class="vessel" />
    <path d="M598 197h56v36h-56zM598 233l56-36" class="thin" />
    <text x="626" y="248" class="caption middle">Membrane</text>
    <MimicValve id="valve.permeate" :x="712" :y="215" />
    <text x="782" y="190" class="heading">Permeate</text>
    <MimicValue id="flow.permeate" label="Flow" :x="782" :y="196" />

    <path d="M556 314H772" class="pipe to" />
    <MimicValve id="valve.harvest" :x="712" :y="314" />
    <text x="782" y="289" class="heading">Harvest</text>
    <MimicValue id="flow.harvest" label="Flow" :x="782" :y="295" />
  </MimicCanvas>
</template>
