<script setup lang="ts">
/** A valve or pump centred on a level pipe, with its command. It is hollow when shut. */
import { computed } from 'vue'
import { formatValue } from '#shared/format'
import { useMimic } from './mimic-source'
import MimicTarget from './MimicTarget.vue'

const props = defineProps<{ id: string; x: number; y: number; pump?: boolean; unlabelled?: boolean }>()
const { run, unscaled } = useMimic()
const shut = computed(() => !(unscaled(props.id) > 0.5))
</script>

<template>
  <MimicTarget :id="id" :x="x - 20" :y="y - 17" :width="40" :height="44">
    <g transform="translate(20 17)" class="body" :class="{ shut }">
      <template v-if="pump">
        <circle r="9" />
        <path d="M-3.500-5l9 5-9 5z" class="vane" />
      </template>
      <path v-else d="M-10-7v14L10-7v14zM0 0v-10m-6 0a6 5 0 0 1 12 0z" />
    </g>
    <text v-if="!unlabelled" x="20" y="39" class="middle">{{ formatValue(run.value(id), run.tag(id)) }}</text>
  </MimicTarget>
</template>

<style scoped>
.body {
  fill: var(--equipment);
  stroke: var(--equipment);
  stroke-width: 1.5;
  stroke-linejoin: round;
}
.shut,
.vane {
  fill: var(--panel);
}
</style>
