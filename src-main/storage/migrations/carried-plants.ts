import type { Database } from 'better-sqlite3'

export const carryPlants: (db: Database) => void = () => undefined
