import { USUAL_PASS_MARK } from './lesson'
import type { RunEvent } from './run'

/** One thing that a shift is judged on. Points are whole, so the losses add up to what is missing from 100. */
export interface ScoreLine {
  part: 'profit' | 'specification' | 'alarms' | 'aim' | 'unfinished' | 'taken-over' | 'critical' | 'made-good'
  title: string
  /** Zero for a line that can only take points away. */
  possible: number
  /** Negative for points that are given back. */
  lost: number
  explanation: string
}

/** How a fault was met, in seconds from its onset. Null for what never happened. */
export interface FaultResponse {
  fault: string
  startedAt: number
  toNotice: number | null
  toDiagnose: number | null
  toRecover: number | null
}

/** All that has to be simulated to judge a lesson. It is stored, so it outlives the engine that made it. */
export interface Assessment {
  score: number
  /** The score reaches the pass mark, with no critical error, in a shift that was all one person's. */
  passed: boolean
  passMark: number
  criticalErrors: string[]
  responses: FaultResponse[]
  lines: ScoreLine[]
  /** What the reference solution did on the same shift. */
  referenceActions: RunEvent[]
}

/** Format 1 stored no more than this. */
export type StoredAssessment = Pick<Assessment, 'score' | 'lines' | 'referenceActions'> & Partial<Assessment>

export function wholeAssessment(stored: StoredAssessment): Assessment {
  const passed = stored.score >= USUAL_PASS_MARK
  return { passed, passMark: USUAL_PASS_MARK, criticalErrors: [], responses: [], ...stored }
}
