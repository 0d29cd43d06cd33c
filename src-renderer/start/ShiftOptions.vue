<script setup lang="ts">
import { pick } from 'es-toolkit'
import { ref } from 'vue'
import { LIMITS } from '#shared/limits'
import type { StartRequest } from '#shared/live'
import type { Scenario } from '#shared/scenario'
import ControllerSelect from '../components/ControllerSelect.vue'
import ModalDialog from '../components/ModalDialog.vue'

const props = defineProps<{ scenario: Scenario; /** Absent: the scenario's own. */ plant?: string }>()
const emit = defineEmits<{ start: [request: Omit<StartRequest, 'trainee'>]; close: [] }>()
const reference = props.plant ? { plant: props.plant } : pick(props.scenario, ['plant', 'site', 'settings'])
const seed = ref<number | ''>('')
const controller = ref<string>()
const shadow = ref<string>()
const assessment = ref(false)

function start(): void {
  emit('close')
  emit('start', {
    scenario: props.scenario.id,
    plant: props.plant,
    seed: seed.value === '' ? undefined : seed.value,
    controller: controller.value,
    shadow: shadow.value,
    assessment: assessment.value,
  })
}
</script>

<template>
  <ModalDialog :title="scenario.title" @close="emit('close')">
    <form class="stack" @submit.prevent="start">
      <label class="field">
        Seed: the same seed gives the same feed and noise
        <input
          v-model.number="seed"
          type="number"
          min="0"
          :max="LIMITS.seed"
          placeholder="A new one each time"
        />
      </label>
      <template v-if="!scenario.lesson">
        <ControllerSelect
          v-model="controller"
          label="Controller for Advisory and Learned"
          :plant="reference"
          none="The scenario's own"
        />
        <ControllerSelect
          v-model="shadow"
          label="Shadow plant run by"
          :plant="reference"
          none="The same controller"
        />
      </template>
      <label class="row"
        ><input v-model="assessment" type="checkbox" />Assessment: hide the shadow and the advice</label
      >
      <button class="primary">Start the shift</button>
    </form>
  </ModalDialog>
</template>
