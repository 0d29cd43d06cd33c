/** Everything that crosses between the main process and a window. Who may have each is in services/access/rules.ts. */
import type { LiveFrame } from '../live'
import type { Clearance } from '../roles'
import { accessCalls } from './access'
import { browsingCalls } from './browsing'
import { catalogueCalls } from './catalogue'
import { exchangeCalls } from './exchange'
import { historyCalls } from './history'
import { learningCalls } from './learning'
import { liveCalls } from './live'
import { plantCalls } from './plants'
import { recordCalls } from './records'
import { storeCalls } from './store'
import { trainingCalls } from './training'

export const calls = {
  ...accessCalls,
  ...catalogueCalls,
  ...plantCalls,
  ...liveCalls,
  ...historyCalls,
  ...browsingCalls,
  ...storeCalls,
  ...learningCalls,
  ...exchangeCalls,
  ...trainingCalls,
  ...recordCalls,
}
export type Calls = typeof calls

/** What the main process sends unasked. */
export interface Messages {
  /** At most twenty a second; null when no shift is live. */
  frame: LiveFrame | null
  /** The window's role has changed. */
  clearance: Clearance
  progress: { id: number; update: unknown }
  /** The calls that read a part of the store which has just changed. */
  stale: string[]
  /** A call from this window has found the store damaged, and says how. */
  damaged: string
  /** A route, chosen from the menu. */
  navigate: string
}

export type Reply = { result: unknown } | { error: string }

/** What the preload script gives a window, as `window.setpoint`. */
export interface Bridge {
  call(name: string, input: unknown, id: number): Promise<Reply>
  cancel(id: number): void
  listen<Name extends keyof Messages>(name: Name, listener: (message: Messages[Name]) => void): void
}
