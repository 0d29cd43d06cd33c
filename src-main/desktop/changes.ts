/** Tells every window which calls would now be answered differently. */
import { messageOf } from '#shared/errors'
import { calls } from '#shared/ipc/contract'
import type { StoreTopic } from '#shared/store-topics'
import type { Services } from '../services/services'
import { StoreWatch } from '../services/store-watch'
import { broadcast } from './windows'

/** SQLite cannot signal another connection's write, so it is looked for. */
const LOOK_MS = 500

function announceReaders(hasChanged: (topic: StoreTopic) => boolean): void {
  const stale = Object.entries(calls).filter(([, { reads }]) => reads.some(hasChanged))
  broadcast(
    'stale',
    stale.map(([name]) => name),
  )
}

/** A store that takes the place of a damaged one has no earlier revisions to be compared with. */
export function announceNewStore(): void {
  announceReaders(() => true)
}

/** Returns a function that looks at once, as after a call that may have written. */
export function announceChanges(services: Services): () => void {
  const watch = new StoreWatch(services)
  let lastFailure = ''

  function announce(): void {
    try {
      const topics = watch.look()
      if (topics.length > 0) announceReaders((topic) => topics.includes(topic))
    } catch (error) {
      // The user hears of it from the next call that needs the store.
      if (messageOf(error) !== lastFailure) console.error('The store cannot be watched:', error)
      lastFailure = messageOf(error)
    }
  }

  setInterval(announce, LOOK_MS).unref()
  return announce
}
