import type { historyCalls } from '#shared/ipc/history'
import { backUp, restore } from '../../services/history/backups'
import { deleteRun, verifyRun, whatIf } from '../../services/history/revisit'
import { viewOf } from '../../services/history/run-view'
import { addSampleRuns } from '../../services/history/samples'
import { tracesOf } from '../../services/history/traces'
import { chooseFileToOpen, chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'

const BACKUPS = [{ name: 'Setpoint Trainer backup', extensions: ['sqlite'] }]
const AUTOMATIC_SNAPSHOTS_LISTED = 48

export default {
  'runs.list': (query, { services }) => services.store.runs.list(query),
  'runs.view': (run, { services }) => viewOf(services.store, run),
  'runs.moment': ({ run, seconds }, { services }) => services.store.runs.open(run).momentAt(seconds),
  'runs.traces': ({ run, channels, from, to, points }, { services }) =>
    tracesOf(services.store.runs.open(run), channels, from, to, points),
  'runs.events': ({ run, from, to, limit, routine }, { services }) =>
    services.store.runs.open(run).eventsBetween(from, to, limit, routine),
  'runs.snapshots': (run, { services }) =>
    services.store.runs.open(run).snapshots(AUTOMATIC_SNAPSHOTS_LISTED),
  'runs.annotate': ({ run, ...changes }, { services }) => services.store.runs.update(run, changes),
  'runs.delete': (run, { services }) => deleteRun(services, run),
  'runs.verify': (run, { services, job }) => verifyRun(services, run, job),
  'runs.whatIf': ({ run, controller }, { services, job }) => whatIf(services, run, controller, job),
  'runs.addSamples': (_input, { services }) => addSampleRuns(services),

  async 'store.backUp'(_input, { services, window }) {
    const file = await chooseFileToSave(
      window,
      'Back up everything',
      `setpoint backup ${new Date().toLocaleDateString('sv')}`,
      BACKUPS,
    )
    if (file) await backUp(services, file)
    return file && `Backed up to ${file}.`
  },

  async 'store.restore'(_input, { services, room, window }) {
    const file = await chooseFileToOpen(window, 'Restore a backup', BACKUPS)
    if (!file) return null
    const kept = await restore(services, file, () => room.leave())
    return `Restored.${kept ? ` The history that it replaced is kept as ${kept}.` : ''}`
  },
} satisfies Handlers<typeof historyCalls>
