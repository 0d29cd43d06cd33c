/** Looking for damage. Each check throws a DamageError, and changes nothing. */
import { statSync } from 'node:fs'
import type { Database } from 'better-sqlite3'
import { columnPlace, unseal } from './checksums'
import { damaged, damagedRun } from './failures'

/** A larger database would take too long to check whole at every start. */
const CHECKED_WHOLE_BYTES = 64 * 2 ** 20
const CATALOGUE_TABLES = ['runs', 'heads', 'documents']

export function checkQuickly(db: Database): void {
  for (const part of statSync(db.name).size > CHECKED_WHOLE_BYTES ? CATALOGUE_TABLES : [1])
    checkStructure(db, `quick_check(${part})`, db.name)
}

/** Reads every page, index and checksum, however long that takes. */
export function checkThoroughly(db: Database, name: string): void {
  checkStructure(db, 'integrity_check(1)', name)
  const runs = damagedRuns(db)
  if (runs.length > 0)
    throw damagedRun(name, `wrong checksums in ${runs.length > 1 ? 'runs' : 'run'} ${runs.join(', ')}`)
}

function checkStructure(db: Database, pragma: string, name: string): void {
  const verdict = db.pragma(pragma, { simple: true }) as string
  if (verdict !== 'ok') throw damaged(name, verdict.replace(/^\*.*\n/, '').split('\n')[0])
}

function damagedRuns(db: Database): number[] {
  db.function('is_sound', (blob: unknown) => Number(!!unseal(blob)))
  db.function('is_sound_column', (blob: unknown, chunk: number, rows: number, position: number) =>
    Number(!!unseal(blob, columnPlace({ chunk, rows }, position))),
  )
  const sql = `
    SELECT run FROM chunk_columns LEFT JOIN chunks USING (run, chunk)
      WHERE NOT (is_sound_column(peaks, chunk, rows, position) AND is_sound_column(samples, chunk, rows, position))
    UNION SELECT run FROM loose_rows WHERE NOT is_sound(rows)
    UNION SELECT run FROM snapshots WHERE NOT is_sound(state)
    UNION SELECT run FROM heads WHERE NOT (is_sound(moment) AND is_sound(state))
    ORDER BY run`
  return db.prepare<[], number>(sql).pluck().all()
}
