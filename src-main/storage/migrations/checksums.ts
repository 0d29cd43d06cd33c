import type { Database } from 'better-sqlite3'

export const addChecksums: (db: Database) => void = () => undefined
