import type { trainingCalls } from '#shared/ipc/training'
import { openDebrief } from '../../services/training/debrief'
import { chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'
import { PDF, printPage } from '../report-window'

export default {
  'debrief.open': (run, { services }) => openDebrief(services, run),

  async 'debrief.savePdf'(run, { services, window }) {
    const { title, trainee } = services.store.runs.summary(run)
    const file = await chooseFileToSave(
      window,
      'Save the debrief',
      `debrief ${run} ${title} ${trainee ?? ''}`,
      PDF,
    )
    if (!file) return null
    await printPage(window.webContents, file)
    return file
  },
} satisfies Handlers<typeof trainingCalls>
