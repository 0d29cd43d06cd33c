<script setup lang="ts">
/** Edits "this tag goes above or below that value". */
import { computed } from 'vue'
import type { Condition } from '#shared/condition'
import { findById } from '#shared/errors'
import type { PlantDescription } from '#shared/plant'
import OptionalNumber from '../components/OptionalNumber.vue'
import TagSelect from '../components/TagSelect.vue'

const props = defineProps<{ plant: PlantDescription }>()
const condition = defineModel<Condition>({ required: true })
const tag = computed(() => findById(props.plant.tags, condition.value.tag, 'tag'))
const isEmpty = computed(() => condition.value.above === undefined && condition.value.below === undefined)
</script>

<template>
  <div class="fields">
    <TagSelect
      label="When the true"
      :tags="plant.tags"
      :model-value="condition.tag"
      @update:model-value="condition = { tag: $event }"
    />
    <OptionalNumber
      label="is above"
      :model-value="condition.above"
      :placeholder="tag.unit"
      :required="isEmpty"
      @update:model-value="condition = { ...condition, above: $event }"
    />
    <OptionalNumber
      label="is below"
      :model-value="condition.below"
      :placeholder="tag.unit"
      @update:model-value="condition = { ...condition, below: $event }"
    />
  </div>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: minmax(0, 2fr) repeat(2, minmax(0, 1fr));
  gap: 0.45rem;
}
</style>
