import type { Database } from 'better-sqlite3'

export const addCreditsAndRevisions: (db: Database) => void = () => undefined
