import type { historyCalls } from '#shared/ipc/history'
import { deleteRun, verifyRun, whatIf } from '../../services/history/revisit'
import { viewOf } from '../../services/history/run-view'
import { addSampleRuns } from '../../services/history/samples'
import { tracesOf } from '../../services/history/traces'
import type { Handlers } from '../handler'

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
} satisfies Handlers<typeof historyCalls>
