import type { Database } from 'better-sqlite3'

function renewOn(name: string, change: string, topic: string): string {
  return `CREATE TRIGGER ${name} AFTER ${change} BEGIN
    DELETE FROM revisions WHERE topic = ${topic};
    INSERT INTO revisions VALUES (${topic}, hex(randomblob(8)));
  END;`
}

export function addCreditsAndRevisions(db: Database): void {
  db.exec(`
  -- Renewed by every change, whoever makes it. Random, since a restored count could repeat one already seen.
  CREATE TABLE revisions (topic TEXT PRIMARY KEY, revision TEXT NOT NULL) STRICT, WITHOUT ROWID;
  INSERT INTO revisions SELECT topic, hex(randomblob(8)) FROM (SELECT 'runs' AS topic UNION SELECT kind FROM documents);
  ${renewOn('run_added', 'INSERT ON runs', "'runs'")}
  ${renewOn('run_changed', 'UPDATE OF title, note, trainee, status, abandoned, score, parent ON runs', "'runs'")}
  ${renewOn('run_deleted', 'DELETE ON runs', "'runs'")}
  ${renewOn('document_added', 'INSERT ON documents', 'new.kind')}
  ${renewOn('document_changed', 'UPDATE ON documents', 'new.kind')}
  ${renewOn('document_deleted', 'DELETE ON documents', 'old.kind')}
  `)
}
