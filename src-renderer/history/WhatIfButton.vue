<script setup lang="ts">
import { ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { RunSummary } from '#shared/run'
import ControllerSelect from '../components/ControllerSelect.vue'
import JobProgress from '../components/JobProgress.vue'
import ModalDialog from '../components/ModalDialog.vue'
import { useJob } from '../stores/job'
import { useQuery } from '../stores/query'

const props = defineProps<{ summary: RunSummary }>()
const router = useRouter()
const asking = ref(false)
const controller = ref<string>()
const plant = useQuery('plants.ofRun', () => (asking.value ? props.summary.run : null))
const choices = useQuery('controllers.list', () => plant.value && { ...plant.value, lesson: false })
watch(choices, (offered) => {
  const others = offered?.filter(({ id }) => id !== props.summary.controller) ?? []
  const usual = ['designed', 'baseline', 'yardstick'].flatMap((wanted) =>
    others.filter(({ role }) => role === wanted),
  )
  controller.value ??= [...usual, ...others].at(0)?.id
})
const job = useJob('runs.whatIf')

async function run(): Promise<void> {
  const other = await job.run({ run: props.summary.run, controller: controller.value ?? '' })
  if (other?.status === 'finished') await router.push(`/compare?runs=${props.summary.run},${other.run}`)
}

function close(): void {
  job.cancel()
  asking.value = false
}
</script>

<template>
  <button @click="asking = true">What if…</button>
  <ModalDialog v-if="asking" title="What if another controller had run this shift?" @close="close">
    <p>
      It meets the same feed and noise, and each fault starts and ends when it did here. The new run is kept
      in the history.
    </p>
    <ControllerSelect v-if="plant" v-model="controller" label="Controller" :plant="plant" />
    <JobProgress :job="job" stage="Running" :done="job.progress" />
    <template #actions
      ><button class="primary" :disabled="job.running || !controller" @click="run">
        Run it and compare
      </button></template
    >
  </ModalDialog>
</template>
