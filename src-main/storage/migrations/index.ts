import type { Database } from 'better-sqlite3'
import { carryPlants } from './carried-plants'
import { addChecksums } from './checksums'
import { addCreditsAndRevisions } from './credits-and-revisions'
import { createTables } from './format-1'
import { addRecords } from './records'

/** The parts of one step, which run in order inside one transaction. */
export type Migration = readonly ((db: Database) => void)[]

/** Each entry takes the database from its index to the next `user_version`. Released entries never change. */
export const MIGRATIONS: readonly Migration[] = [
  [createTables],
  [addChecksums, addCreditsAndRevisions, carryPlants, addRecords],
]
