<script setup lang="ts">
/** The record of the trainee who is chosen on the start screen. */
import { ArrowLeft } from '@lucide/vue'
import EmptyState from '../components/EmptyState.vue'
import { useChosenRecord } from './chosen-trainee'
import TraineePage from './TraineePage.vue'

const record = useChosenRecord()
</script>

<template>
  <div class="screen">
    <TraineePage v-if="record" :record="record">
      <template #back
        ><RouterLink class="button" to="/"><ArrowLeft />Back</RouterLink></template
      >
    </TraineePage>
    <EmptyState v-else title="No trainee is chosen" text="Choose your name on the start screen." />
  </div>
</template>
