<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { PolicyCard } from '#shared/ipc/learning'
import { call } from '../bridge'
import { useOpenShift } from '../console/open-shift'
import { saveSite } from '../plants/site-actions'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'
import { useQuery } from '../stores/query'

const props = defineProps<{ policy: PolicyCard; prominent?: boolean }>()
const router = useRouter()
const plants = useQuery('plants.list', () => undefined)
/** The policy's own copy of its site, if that has left the library. */
const lostSite = computed(() =>
  plants.value?.every(({ id }) => id !== props.policy.plant) ? props.policy.site : undefined,
)
const openShift = useOpenShift()

async function scenarioOfPlant(): Promise<string> {
  return (await call('plants.describe', { plant: props.policy.plant })).trainingScenario
}

async function operate(): Promise<void> {
  await openShift(async () => {
    await call('live.start', {
      scenario: await scenarioOfPlant(),
      plant: props.policy.plant,
      controller: props.policy.name,
      trainee: usePreferences().trainee,
    })
    await call('live.act', { type: 'mode', mode: 'advisory' })
  })
}

async function compare(): Promise<void> {
  await router.push({
    path: '/compare',
    query: { scenario: await scenarioOfPlant(), plant: props.policy.plant, with: props.policy.name },
  })
}

async function save(): Promise<void> {
  const file = await call('policies.export', props.policy.name)
  useNotices().tell(file && `Exported to ${file}.`)
}
</script>

<template>
  <button
    v-if="lostSite"
    :class="{ small: !prominent }"
    title="Its plant is not in the library. The policy has a copy of it."
    @click="saveSite({ draft: lostSite, as: 'own' })"
  >
    Add its plant to the library
  </button>
  <template v-else>
    <button :class="prominent ? 'primary' : 'small'" @click="operate">Use in the console</button>
    <button :class="{ small: !prominent }" @click="compare">Compare</button>
  </template>
  <button :class="{ small: !prominent }" @click="save">Export…</button>
</template>
