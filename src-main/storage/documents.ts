import type { Database } from 'better-sqlite3'

export interface SavedDocument<Body> {
  name: string
  /** ISO 8601. */
  savedAt: string
  body: Body
}

/** Named JSON documents of one kind. */
export class Documents<Body> {
  constructor(
    private readonly db: Database,
    private readonly kind: string,
  ) {}

  list(): SavedDocument<Body>[] {
    const sql =
      'SELECT name, saved_at AS savedAt, body FROM documents WHERE kind = ? ORDER BY name COLLATE NOCASE'
    const rows = this.db.prepare<[string], SavedDocument<string>>(sql).all(this.kind)
    return rows.map((row) => ({ ...row, body: JSON.parse(row.body) as Body }))
  }

  get(name: string): Body | undefined {
    const sql = 'SELECT body FROM documents WHERE kind = ? AND name = ?'
    const body = this.db.prepare<string[], string>(sql).pluck().get(this.kind, name)
    return body === undefined ? undefined : (JSON.parse(body) as Body)
  }

  /** Replaces any document of that name. */
  save(name: string, body: Body): void {
    this.db
      .prepare('INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)')
      .run(this.kind, name, new Date().toISOString(), JSON.stringify(body))
  }

  delete(name: string): void {
    this.db.prepare('DELETE FROM documents WHERE kind = ? AND name = ?').run(this.kind, name)
  }
}
