<script setup lang="ts" generic="Value extends string | number">
/** A row of buttons of which one is pressed. */
defineProps<{
  label: string
  options: readonly { value: Value; label: string; title?: string }[]
  disabled?: boolean
  small?: boolean
}>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <div class="choices" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option.value"
      type="button"
      :class="{ small }"
      :aria-pressed="option.value === chosen"
      :title="option.title"
      :disabled="disabled"
      @click="chosen = option.value"
    >
      {{ option.label }}
    </button>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
}
button {
  flex: auto;
}
button:not(:first-child) {
  margin-left: -1px;
  border-start-start-radius: 0;
  border-end-start-radius: 0;
}
button:not(:last-child) {
  border-start-end-radius: 0;
  border-end-end-radius: 0;
}
button:is(:hover, :focus-visible) {
  z-index: 1;
}
button[aria-pressed='true']:disabled {
  opacity: 1;
}
</style>
