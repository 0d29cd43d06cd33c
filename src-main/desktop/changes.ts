/** Tells every window which calls would now be answered differently. */
import { intersection } from 'es-toolkit'
import { messageOf } from '#shared/errors'
import { calls } from '#shared/ipc/contract'
import type { Services } from '../services/services'
import { StoreWatch } from '../services/store-watch'
import { broadcast } from './windows'

/** SQLite cannot signal another connection's write, so it is looked for. */
const LOOK_MS = 500

/** Returns a function that looks at once, as after a call that may have written. */
export function announceChanges(services: Services): () => void {
  const watch = new StoreWatch(services)
  let lastFailure = ''

  function announce(): void {
    try {
      const topics = watch.look()
      if (topics.length === 0) return
      const stale = Object.entries(calls).filter(([, { reads }]) => intersection(reads, topics).length > 0)
      broadcast(
        'stale',
        stale.map(([name]) => name),
      )
    } catch (error) {
      // The user hears of it from the next call that needs the store.
      if (messageOf(error) !== lastFailure) console.error('The store cannot be watched:', error)
      lastFailure = messageOf(error)
    }
  }

  setInterval(announce, LOOK_MS).unref()
  return announce
}
