/** Each topic of the store has a revision, which triggers renew at every change, in any thread or process. */
import type { Database } from 'better-sqlite3'
import { union } from 'es-toolkit'
import type { StoreTopic } from '#shared/store-topics'

export type Revisions = ReadonlyMap<StoreTopic, string>

export function revisionsOf(db: Database): Revisions {
  return new Map(db.prepare<[], [StoreTopic, string]>('SELECT topic, revision FROM revisions').raw().all())
}

export function changedTopics(before: Revisions, now: Revisions): StoreTopic[] {
  return union([...before.keys()], [...now.keys()]).filter((topic) => before.get(topic) !== now.get(topic))
}
