import { hash } from 'node:crypto'
import { omit } from 'es-toolkit'

const fingerprint = (value) => hash('sha256', JSON.stringify(value)).slice(0, 16)

/** All that a user can read of a run, small enough to keep beside a fixture. */
export function digestOf(store, run) {
  const stored = store.runs.open(run)
  const rows = [...stored.samples.batches()].flat().map((row) => [...row])
  const events = stored.events()
  return {
    summary: omit(store.runs.summary(run), ['controller', 'credits']),
    rows: rows.length,
    events: events.length,
    snapshots: stored.snapshots(100),
    fingerprints: {
      details: fingerprint(stored.details),
      rows: fingerprint(rows),
      events: fingerprint(events),
      statuses: fingerprint(rows.map(([seconds]) => stored.momentAt(seconds).status)),
    },
  }
}
