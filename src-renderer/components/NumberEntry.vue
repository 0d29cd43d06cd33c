<script setup lang="ts">
/** Shows a live value until it is typed over. Enter commits, the arrow keys step, and Escape puts it back. */
import { computed, ref, useId } from 'vue'
import { formatRange, withUnit } from '#shared/format'

const props = defineProps<{
  label: string
  value: number
  digits: number
  range: readonly [number, number]
  unit: string
  disabled?: boolean
}>()
const emit = defineEmits<{ commit: [value: number] }>()

const draft = ref<string | null>(null)
const refusal = ref<string | null>(null)
const refusalId = useId()
const text = computed(
  () => draft.value ?? (Number.isFinite(props.value) ? props.value.toFixed(props.digits) : ''),
)
const typed = computed(() =>
  text.value.trim() === '' ? NaN : Number(text.value.replace(',', '.').replace('−', '-')),
)

function type(value: string | null): void {
  draft.value = value
  refusal.value = null
}

function commit(): void {
  if (draft.value === null) return
  const { label, range } = props
  if (typed.value >= range[0] && typed.value <= range[1]) {
    emit('commit', typed.value)
    type(null)
  } else {
    refusal.value = `${label} takes ${Number.isNaN(typed.value) ? 'a number from ' : ''}${formatRange(props)}.`
  }
}

/** A wrong entry is dropped when the focus leaves, so that the box never shows what the plant does not have. */
function leave(): void {
  commit()
  type(null)
}

function step(direction: number): void {
  const [low, high] = props.range
  const size = Math.max(10 ** Math.round(Math.log10((high - low) / 100)), 10 ** -props.digits)
  const from = Number.isNaN(typed.value) ? props.value : typed.value
  type(Math.min(Math.max(from + direction * size, low), high).toFixed(props.digits))
}

function abandon(event: KeyboardEvent): void {
  if (draft.value !== null) event.stopPropagation()
  type(null)
}
</script>

<template>
  <span class="entry">
    <input
      class="number"
      :class="{ pending: draft !== null }"
      inputmode="decimal"
      :value="text"
      :aria-label="withUnit({ label, unit })"
      :aria-invalid="refusal !== null"
      :aria-describedby="refusal ? refusalId : undefined"
      :title="`${formatRange(props)}. Press Enter to apply.`"
      :disabled="disabled"
      @focus="($event.target as HTMLInputElement).select()"
      @input="type(($event.target as HTMLInputElement).value)"
      @blur="leave"
      @keydown.enter="commit"
      @keydown.esc="abandon"
      @keydown.up.prevent="step(1)"
      @keydown.down.prevent="step(-1)"
    />
    <span v-if="refusal" :id="refusalId" class="refusal error" role="alert">{{ refusal }}</span>
  </span>
</template>

<style scoped>
.entry {
  position: relative;
}
input {
  width: 5.2rem;
  padding-inline: 0.45rem;
  font-weight: 620;
}
input:disabled {
  border-color: transparent;
  background: none;
  opacity: 1;
}
.pending {
  background: var(--selected);
  font-style: italic;
}
.refusal {
  position: absolute;
  z-index: 5;
  top: calc(100% + 0.5rem);
  right: 0;
  width: max-content;
  max-width: 15rem;
  padding: 0.3rem 0.6rem;
  border: 1px solid;
  border-radius: 3px;
  background: var(--raised);
  box-shadow: var(--shadow);
}
</style>
