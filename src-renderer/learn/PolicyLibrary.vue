<script setup lang="ts">
import { Trash2, Upload } from '@lucide/vue'
import { controllerLook } from '#shared/controllers'
import { LIMITS } from '#shared/limits'
import { call } from '../bridge'
import ConfirmButton from '../components/ConfirmButton.vue'
import EmptyState from '../components/EmptyState.vue'
import { useNotices } from '../stores/notices'
import { useQuery } from '../stores/query'
import { learning } from './learn-state'
import PolicyActions from './PolicyActions.vue'

const policies = useQuery(
  'policies.list',
  () => undefined,
  () => learning.running,
)
const plants = useQuery('plants.list', () => undefined)

async function add(): Promise<void> {
  const name = await call('policies.import')
  useNotices().tell(name && `Added “${name}” to the library.`)
  await policies.reload()
}

async function rename(from: string, box: HTMLInputElement): Promise<void> {
  const to = box.value.trim() || from
  box.value = from
  await call('policies.rename', { from, to })
  await changed(from)
}

async function remove(name: string): Promise<void> {
  await call('policies.delete', name)
  await changed(name)
}

/** The last result's buttons go by its name, so they go when the name does. */
async function changed(name: string): Promise<void> {
  if (learning.result?.policy.name === name) learning.result = null
  await policies.reload()
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <p class="grow muted">The built-in controllers are always on offer. These are your own.</p>
      <button @click="add"><Upload />Import a policy…</button>
    </div>
    <EmptyState
      v-if="policies?.length === 0"
      title="The library is empty"
      text="Train a policy, or import a policy file."
    />
    <div v-else class="panel">
      <table>
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Plant</th>
            <th scope="col">Method</th>
            <th scope="col">Learned from</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="policy in policies" :key="policy.name">
            <td>
              <input
                :value="policy.name"
                aria-label="Name"
                size="26"
                :maxlength="LIMITS.nameLength"
                @change="rename(policy.name, $event.target as HTMLInputElement)"
              />
            </td>
            <td>{{ plants?.find(({ id }) => id === policy.plant)?.title }}</td>
            <td>{{ controllerLook(policy.method).label }}</td>
            <td class="small prose">
              <span v-if="policy.unproven" class="chip">unproven</span> {{ policy.data }}
            </td>
            <td>
              <div class="row">
                <PolicyActions :policy="policy" />
                <ConfirmButton
                  class="small"
                  :aria-label="`Delete ${policy.name}`"
                  :question="`Delete “${policy.name}”?`"
                  detail="Stored runs that used it keep their own copy."
                  answer="Delete"
                  @confirm="remove(policy.name)"
                  ><Trash2
                /></ConfirmButton>
              </div>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>
