/** Finding one's way around a long run. */
import { median } from 'es-toolkit'
import type { RunEvent } from '#shared/run'
import { searchEvents, type EventSearch } from '../../storage/event-search'
import type { Services } from '../services'

export function searchLog({ store }: Services, search: EventSearch): RunEvent[] {
  return searchEvents(store.db, search)
}

export function rowSecondsOf({ store }: Services, run: number): number | null {
  const [rows = []] = store.runs.open(run).samples.batches()
  return rows.length < 2 ? null : median(rows.slice(1).map((row, i) => row[0] - rows[i][0]))
}
