import type { storeCalls } from '#shared/ipc/store'
import { backUp, restore, setAside } from '../../services/history/backups'
import { announceNewStore } from '../changes'
import { chooseFileToOpen, chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'

/** An upgrade keeps the older store as a `.backup`. */
const BACKUPS = [{ name: 'Setpoint Trainer backup', extensions: ['sqlite', 'backup'] }]

function announce({ text }: { text: string }): string {
  announceNewStore()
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
