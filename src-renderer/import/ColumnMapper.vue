<script setup lang="ts">
/** The cells that map one column: its tag, and how its unit becomes the tag's. */
import { computed } from 'vue'
import { factorOf, recordedLabel, type ColumnMapping, type TagReport } from '#shared/exchange'
import { formatFigure } from '#shared/figure'
import { formatRange } from '#shared/format'
import type { Tag } from '#shared/plant'
import { wizard } from './wizard'

const props = defineProps<{ column: TagReport; tags: Tag[] }>()
const mapped = computed(() => wizard.columns.get(props.column.name))
const tag = computed(() => props.tags.find(({ id }) => id === mapped.value?.tag))
const factor = computed(() =>
  mapped.value && tag.value ? factorOf(mapped.value, props.column.unit, tag.value) : null,
)

/** What the column's values become, so that a wrong unit shows before the import. */
const outcome = computed(() => {
  const { min, max } = props.column
  if (!tag.value || factor.value === null || min === null || max === null) return ''
  const [low, high] = [min, max].map((value) => value * (factor.value ?? 1) + (mapped.value?.offset ?? 0))
  const fits = [low, high].every(
    (value) => tag.value && value >= tag.value.range[0] && value <= tag.value.range[1],
  )
  return `${formatFigure(low)} to ${formatFigure(high)} ${tag.value.unit}${fits ? '' : `: outside ${formatRange(tag.value)}`}`
})

/** A tag takes one column, so choosing it here frees it elsewhere. */
function chooseTag(id: string): void {
  for (const [name, other] of wizard.columns) if (other.tag === id) wizard.columns.delete(name)
  if (id) wizard.columns.set(props.column.name, { tag: id })
  else wizard.columns.delete(props.column.name)
}

/** A number is a factor, and anything else a unit. */
function chooseUnit(text: string): void {
  if (!mapped.value) return
  const scale = Number(text.replace(/^[×x*]\s*/, '').replace(',', '.'))
  const conversion: Partial<ColumnMapping> =
    text === '' ? {} : Number.isFinite(scale) && scale !== 0 ? { scale } : { unit: text }
  wizard.columns.set(props.column.name, { tag: mapped.value.tag, ...conversion })
}
</script>

<template>
  <td>
    <select
      :value="mapped?.tag ?? ''"
      :aria-label="`Tag for ${column.name}`"
      @change="chooseTag(($event.target as HTMLSelectElement).value)"
    >
      <option value="">Keep under its own name</option>
      <option v-for="each in tags" :key="each.id" :value="each.id">
        {{ recordedLabel(each) }} ({{ each.unit }})
      </option>
    </select>
  </td>
  <td>
    <input
      v-if="mapped && tag"
      :value="mapped.scale === undefined ? mapped.unit : `× ${mapped.scale}`"
      :placeholder="column.unit || tag.unit"
      :aria-label="`Unit or factor for ${column.name}`"
      :aria-invalid="factor === null"
      maxlength="40"
      @change="chooseUnit(($event.target as HTMLInputElement).value.trim())"
    />
  </td>
  <td v-if="tag && factor === null" class="error small">No way to {{ tag.unit }}: type a unit or a factor</td>
  <td v-else class="small muted">{{ outcome }}</td>
</template>

<style scoped>
td {
  padding-block: 0.15rem;
}
td:last-child {
  width: 21rem;
}
select,
input {
  min-height: 1.85rem;
  padding-block: 0;
}
select {
  width: 16rem;
}
input {
  width: 6.5rem;
}
</style>
