import { median } from 'es-toolkit'
import type { browsingCalls } from '#shared/ipc/browsing'
import { searchEvents } from '../../storage/event-search'
import type { Handlers } from '../handler'

export default {
  'runs.searchLog': (search, { services }) => searchEvents(services.store.db, search),

  'runs.rowSeconds'(run, { services }) {
    const [rows = []] = services.store.runs.open(run).samples.batches()
    return rows.length < 2 ? null : median(rows.slice(1).map((row, i) => row[0] - rows[i][0]))
  },
} satisfies Handlers<typeof browsingCalls>
