<script setup lang="ts">
import { computed } from 'vue'
import { useShortcuts } from './shortcuts'

const { faster = [] } = defineProps<{ /** Speeds past the live console's. */ faster?: number[] }>()
const speed = defineModel<number>({ required: true })

const SPEEDS = [1, 10, 30, 60, 120, 300, 600, 1800, 3600]
const speeds = computed(() => [...new Set([...SPEEDS, ...faster, speed.value])].sort((a, b) => a - b))

function shift(by: number): void {
  speed.value = speeds.value[speeds.value.indexOf(speed.value) + by] ?? speed.value
}
useShortcuts({ '+': () => shift(1), '=': () => shift(1), '-': () => shift(-1) })
</script>

<template>
  <select v-model="speed" class="number" aria-label="Speed" title="Speed (+ and −)">
    <option v-for="each in speeds" :key="each" :value="each">{{ each }}×</option>
  </select>
</template>

<style scoped>
select {
  flex: none;
}
</style>
