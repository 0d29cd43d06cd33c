<script setup lang="ts">
/** A field's label and its complaint. In a table the headings are the label, so it is only read out. */
import { useId } from 'vue'

defineProps<{ label: string; complaint: string | null; inTable?: boolean }>()
const id = useId()
</script>

<template>
  <div class="field" :class="{ 'in-table': inTable }">
    <span v-if="!inTable" aria-hidden="true" class="prose">{{ label }}</span>
    <slot
      v-bind="{ 'aria-invalid': complaint !== null, 'aria-describedby': complaint === null ? undefined : id }"
    />
    <p v-if="complaint !== null" :id="id" class="error prose">{{ complaint }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  justify-content: end;
}
.field :deep([aria-invalid='true']) {
  border-color: var(--danger);
  box-shadow: 0 0 0 1px var(--danger);
}
.field :deep(input) {
  width: 100%;
  font-variant-numeric: tabular-nums;
}
.field :deep(input:not(:placeholder-shown)) {
  font-weight: 620;
}
.field :deep(input::placeholder) {
  font-style: italic;
}
.field :deep(input::-webkit-inner-spin-button) {
  display: none;
}
.in-table :deep(:is(input, select)) {
  min-height: 1.85rem;
  padding: 0 0.3rem;
}
/* It floats, so that no field moves while the user types. */
.error {
  position: absolute;
  z-index: 1;
  top: calc(100% + 2px);
  width: max-content;
  max-width: 14rem;
  padding: 0.2rem 0.4rem;
  border: 1px solid var(--danger);
  border-radius: 3px;
  background: var(--raised);
  pointer-events: none;
}
.in-table .error {
  right: 0;
}
</style>
