import { hash } from 'node:crypto'
import { identity, omit } from 'es-toolkit'

const fingerprint = (value) => hash('sha256', JSON.stringify(value)).slice(0, 16)

/** All that a user can read of a run, small enough to keep beside a fixture. */
export function digestOf(store, run, { details = identity, status = identity } = {}) {
  const stored = store.runs.open(run)
  const rows = [...stored.samples.batches()].flat().map((row) => [...row])
  const events = stored.events()
  return {
    summary: omit(store.runs.summary(run), ['controller', 'credits', 'purpose']),
    rows: rows.length,
    events: events.length,
    snapshots: stored.snapshots(100),
    fingerprints: {
      details: fingerprint(details(stored.details)),
      rows: fingerprint(rows),
      events: fingerprint(events),
      statuses: fingerprint(rows.map(([seconds]) => status(stored.momentAt(seconds).status))),
    },
  }
}
