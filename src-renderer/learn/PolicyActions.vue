<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { PolicyCard } from '#shared/ipc/learning'
import { call } from '../bridge'
import { useOpenShift } from '../console/open-shift'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'

const props = defineProps<{ policy: PolicyCard; prominent?: boolean }>()
const router = useRouter()
const openShift = useOpenShift()

async function scenarioOfPlant(): Promise<string> {
  return (await call('plants.describe', { plant: props.policy.plant, site: props.policy.site }))
    .trainingScenario
}

async function operate(): Promise<void> {
  await openShift(async () => {
    await call('live.start', {
      scenario: await scenarioOfPlant(),
      controller: props.policy.name,
      trainee: usePreferences().trainee,
    })
    await call('live.act', { type: 'mode', mode: 'advisory' })
  })
}

async function compare(): Promise<void> {
  await router.push({
    path: '/compare',
    query: { scenario: await scenarioOfPlant(), with: props.policy.name },
  })
}

async function save(): Promise<void> {
  const file = await call('policies.export', props.policy.name)
  useNotices().tell(file && `Exported to ${file}.`)
}
</script>

<template>
  <button :class="prominent ? 'primary' : 'small'" @click="operate">Use in the console</button>
  <button :class="{ small: !prominent }" @click="compare">Compare</button>
  <button :class="{ small: !prominent }" @click="save">Export…</button>
</template>
