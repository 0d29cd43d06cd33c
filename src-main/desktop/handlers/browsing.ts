import type { browsingCalls } from '#shared/ipc/browsing'
import { rowSecondsOf, searchLog } from '../../services/history/browsing'
import type { Handlers } from '../handler'

export default {
  'runs.searchLog': (search, { services }) => searchLog(services, search),
  'runs.rowSeconds': (run, { services }) => rowSecondsOf(services, run),
} satisfies Handlers<typeof browsingCalls>
