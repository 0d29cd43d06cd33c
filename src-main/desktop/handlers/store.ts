import { calls } from '#shared/ipc/contract'
import type { storeCalls } from '#shared/ipc/store'
import { backUp, restore, setAside } from '../../services/history/backups'
import { chooseFileToOpen, chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'
import { broadcast } from '../windows'

/** An upgrade keeps the older store as a `.backup`. */
const BACKUPS = [{ name: 'Setpoint Trainer backup', extensions: ['sqlite', 'backup'] }]

/** Calls that failed on a damaged store must be asked again too, though their part of it may look unchanged. */
function announce({ text }: { text: string }): string {
  const readers = Object.entries(calls).filter(([, { reads }]) => reads.length > 0)
  broadcast(
    'stale',
    readers.map(([name]) => name),
  )
  return text
}

export default {
  async 'store.backUp'(_input, { services, window, job }) {
    const name = `setpoint backup ${new Date().toLocaleDateString('sv')}`
    const file = await chooseFileToSave(window, 'Back up everything', name, BACKUPS)
    return file && (await backUp(services, file, job)).text
  },

  async 'store.restore'(_input, { services, room, window, job }) {
    const file = await chooseFileToOpen(window, 'Restore a backup', BACKUPS)
    return file && announce(await restore(services, file, { job, beforeReplacing: () => room.close() }))
  },

  'store.setAside'(_input, { services, room }) {
    room.close()
    return announce(setAside(services))
  },
} satisfies Handlers<typeof storeCalls>
