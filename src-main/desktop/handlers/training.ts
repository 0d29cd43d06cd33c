import type { trainingCalls } from '#shared/ipc/training'
import { openDebrief } from '../../services/training/debrief'
import {
  addTrainee,
  listTrainees,
  removeTrainee,
  renameTrainee,
  traineeProgress,
} from '../../services/training/trainees'
import { chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'
import { PDF, printPage } from '../report-window'

export default {
  'debrief.open': (run, { services }) => openDebrief(services, run),
  'trainees.list': (_input, { services }) => listTrainees(services),
  'trainees.progress': (_input, { services }) => traineeProgress(services),
  'trainees.add': (name, { services }) => addTrainee(services, name),
  'trainees.rename': ({ from, to }, { services }) => renameTrainee(services, from, to),
  'trainees.remove': (name, { services }) => removeTrainee(services, name),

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
