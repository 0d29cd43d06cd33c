import type { StoreTopic } from '#shared/store-topics'
import { changedTopics, revisionsOf, type Revisions } from '../storage/revisions'
import type { Services } from './services'

/** Notices changes to the store, whoever made them: this thread, a worker, another process or a restore. */
export class StoreWatch {
  private seen: Revisions = new Map()

  constructor(private readonly services: Services) {}

  /** What has changed since the last look. */
  look(): StoreTopic[] {
    const store = this.services.openedStore
    if (!store) return []
    // A process that was killed cannot say that its run has stopped.
    store.runs.settleOrphans()
    const before = this.seen
    this.seen = revisionsOf(store.db)
    return changedTopics(before, this.seen)
  }
}
