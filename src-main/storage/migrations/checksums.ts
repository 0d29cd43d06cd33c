import type { Database } from 'better-sqlite3'
import { columnPlace, seal } from '../checksums'

/** SQLite hands over one blob at a time, so memory stays flat however large the store is. */
export function addChecksums(db: Database): void {
  db.function('seal', (blob: Buffer) => seal(blob))
  db.function('seal_column', (blob: Buffer, chunk: number, rows: number, position: number) =>
    seal(blob, columnPlace({ chunk, rows }, position)),
  )
  const rows = '(SELECT rows FROM chunks WHERE chunks.run = part.run AND chunks.chunk = part.chunk)'
  db.exec(`
    UPDATE chunk_columns AS part SET
      peaks = seal_column(peaks, chunk, ${rows}, position),
      samples = seal_column(samples, chunk, ${rows}, position);
    UPDATE loose_rows SET rows = seal(rows);
    UPDATE snapshots SET state = seal(state);
    UPDATE heads SET moment = seal(moment), state = seal(state);
  `)
}
