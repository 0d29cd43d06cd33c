import type { Database } from 'better-sqlite3'
import type { Policy } from '#shared/policy'
import type { Moment, RunDetails, Status } from '#shared/run'
import { decodeState, encodeState } from '../encoding'
import { upgradeDetails, upgradePolicy, upgradeStatus } from './format-1-runs'

/** Gives each run the plant that it was made on, and each policy its role. Snapshots are upgraded as they are opened. */
export function carryPlants(db: Database): void {
  let details: RunDetails
  const onJson = <Body>(name: string, upgrade: (body: Body) => Body): unknown =>
    db.function(name, (text: string) => JSON.stringify(upgrade(JSON.parse(text) as Body)))
  onJson<Policy>('upgrade_policy', upgradePolicy)
  onJson<Status>('upgrade_status', (status) => upgradeStatus(status, details))
  db.function('upgrade_moment', (blob: Buffer) => {
    const moment = decodeState<Moment>(blob)
    return encodeState({ ...moment, status: moment.status && upgradeStatus(moment.status, details) })
  })

  db.exec("UPDATE documents SET body = upgrade_policy(body) WHERE kind = 'policy'")
  const read = db.prepare<[number], string>('SELECT details FROM run_details WHERE run = ?').pluck()
  const write = db.prepare('UPDATE run_details SET details = ? WHERE run = ?')
  const updates = [
    db.prepare('UPDATE statuses SET status = upgrade_status(status) WHERE run = ?'),
    db.prepare('UPDATE heads SET moment = upgrade_moment(moment) WHERE run = ?'),
  ]
  const runs = db.prepare<[], { id: number; plant: string }>(
    'SELECT id, plant FROM runs WHERE plant IS NOT NULL',
  )
  for (const { id, plant } of runs.all()) {
    details = upgradeDetails(JSON.parse(read.all(id)[0]) as RunDetails, plant)
    write.run(JSON.stringify(details), id)
    for (const update of updates) update.run(id)
  }
}
