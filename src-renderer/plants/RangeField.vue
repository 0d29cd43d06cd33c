<script setup lang="ts">
/** A low and a high end. A site gives both or neither, so an end that is left empty keeps what it shows. */
import { isEqual } from 'es-toolkit'
import { ref, watch } from 'vue'
import type { Range } from '#shared/tag'
import FieldFrame from './FieldFrame.vue'
import { briefly, useComplaint, useSiteValue, type Path } from './site-form'

const props = defineProps<{ path: Path; label: string; usual: Range }>()
const stored = useSiteValue<Range>(() => props.path)
const complaint = useComplaint(() => props.path)
const ends = ref<(number | '')[]>(['', ''])
let written: Range | undefined

function write(): void {
  const [low, high] = ends.value.map((end, i) => (end === '' ? Number(briefly(props.usual[i])) : end))
  stored.value = written = ends.value.every((end) => end === '') ? undefined : [low, high]
}

watch(
  stored,
  (now) => isEqual(now, written) || (ends.value = [...((written = now) ?? (['', ''] as const))]),
  {
    immediate: true,
  },
)
</script>

<template>
  <FieldFrame v-slot="marks" :label="label" :complaint="complaint" in-table>
    <div class="row ends">
      <input
        v-for="(end, i) in ['from', 'to']"
        :key="end"
        v-model="ends[i]"
        v-bind="marks"
        type="number"
        step="any"
        :aria-label="`${label}, ${end}`"
        :placeholder="briefly(stored?.[i] ?? usual[i])"
        @input="write"
      />
    </div>
  </FieldFrame>
</template>

<style scoped>
.ends {
  gap: 2px;
  font-size: 0.95rem;
}
</style>
