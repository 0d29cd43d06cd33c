import type { RunEvent } from './run'

/** One thing that a shift is judged on. Points are whole, so the losses add up to what is missing from 100. */
export interface ScoreLine {
  part: 'profit' | 'specification' | 'alarms' | 'aim' | 'unfinished'
  title: string
  /** Zero for a line that can only take points away. */
  possible: number
  lost: number
  explanation: string
}

/** All that has to be simulated to judge a lesson. It is stored, so it outlives the engine that made it. */
export interface Assessment {
  score: number
  lines: ScoreLine[]
  /** What the reference solution did on the same shift. */
  referenceActions: RunEvent[]
}
