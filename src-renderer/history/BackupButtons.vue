<script setup lang="ts">
import { DatabaseBackup } from '@lucide/vue'
import { computed } from 'vue'
import ConfirmButton from '../components/ConfirmButton.vue'
import { useJob } from '../stores/job'
import { useNotices } from '../stores/notices'

const notices = useNotices()
const backup = useJob('store.backUp')
const restore = useJob('store.restore')
const isBusy = computed(() => backup.running || restore.running)

async function start(job: typeof backup | typeof restore): Promise<void> {
  notices.tell(await job.run(undefined))
  if (job.error) notices.fail(job.error)
}
</script>

<template>
  <button :disabled="isBusy" @click="start(backup)">
    <DatabaseBackup />{{ backup.running ? 'Backing up…' : 'Back up…' }}
  </button>
  <ConfirmButton
    question="Restore a backup?"
    detail="The backup is checked, then takes the place of every run, policy, scenario and trainee here. What it replaces is kept as a file in the data folder."
    answer="Choose the backup…"
    :disabled="isBusy"
    @confirm="start(restore)"
  >
    {{ restore.running ? 'Restoring…' : 'Restore…' }}
  </ConfirmButton>
</template>
