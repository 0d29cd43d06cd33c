/** What the debrief shows: the whole truth about a stored run. */
import type { Mode } from './action'
import type { Limit } from './condition'
import type { RunEvent, RunSummary, Trace } from './run'
import type { Assessment } from './score'

/** How the shift was worked. None of it changes the score. */
export interface ShiftRecord {
  secondsIn: Record<Mode, number>
  freezes: number
  hints: number
  backtracks: number
  resumes: number
  drawerOpenings: number
  alarms: number
  labSamples: number
  maintenanceCalls: number
}

export interface FaultStory {
  text: string
  startedAt: number
  endedAt: number | null
  hidden: boolean
  /** How an operator could have told. */
  signs: string
}

export interface DebriefTrend {
  id: string
  label: string
  unit: string
  digits: number
  /** Null for a quantity that no instrument shows. */
  shown: Trace | null
  truth: Trace
  /** The shadow's reading, where it was logged. */
  shadow: Trace | null
  specification: Limit | null
}

/** A stretch in which the shift fell behind its shadow. */
export interface LostStretch {
  from: number
  to: number
  /** Dollars. */
  lost: number
  /** A loss follows its cause, so what each side did is told from this earlier time. */
  leadIn: number
  faults: string[]
  /** Mean set-points that differed, in words. */
  differences: { label: string; worked: string; shadow: string }[]
  workedActions: RunEvent[]
  shadowActions: RunEvent[]
}

export interface Debrief {
  summary: RunSummary
  plantTitle: string
  seconds: number
  isLesson: boolean
  /** Null outside lessons, and in a lesson that was left unfinished. */
  assessment: Assessment | null
  explanation: string
  /** True dollars. */
  earned: number
  /** `lead` is the dollars by which the shift was ahead of it, over time. */
  shadow: { name: string; earned: number; lead: Trace } | null
  record: ShiftRecord
  faults: FaultStory[]
  timeline: RunEvent[]
  /** Events left off the end of a very long timeline. */
  eventsLeftOut: number
  trends: DebriefTrend[]
  stretches: LostStretch[]
  /** Why it cannot be retried, if it cannot. */
  obstacle: string | null
}
