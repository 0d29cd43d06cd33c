/** Whether a controller would pay on a fitted plant. Gains are in % of the profit at the record's mean set-points. */
import { z } from 'zod'
import type { Fit } from './calibration'
import type { Contender } from './comparison'
import type { FaultSurvey } from './fault-survey'
import { LIMITS } from './limits'

export const verdictRequestSchema = z.strictObject({
  plant: z.string(),
  /** If left out: the plant's built-in ones, and the library's policies for it. */
  controllers: z.array(z.string()).min(1, 'choose at least one').max(LIMITS.contestants).optional(),
})
export type VerdictRequest = z.infer<typeof verdictRequestSchema>

/** Each controller is judged on this many plants that it was not made for, each with its own days of feed. */
export const RIVALS = { count: 30, days: 4 }

export interface GainRange {
  low: number
  likely: number
  high: number
}

/** Its own range is of the gain over the record's mean set-points. */
export interface ControllerVerdict extends Contender, GainRange {
  overRecordedMoves: GainRange
  /** Share of the time outside the specification. */
  offSpecification: number
}

export interface TrialPlan {
  /** The name of the controller to try. */
  controller: string
  /** Between neighbouring shifts' profits, in %, and how many pairs of the record showed it. */
  scatter: number
  pairs: number
  /** The gain that the trial is sized to find. */
  gain: number
  /** Null where a year would not do. */
  days: number | null
  /** The same, if the true gain is at each point of its range. */
  daysAt: Record<keyof GainRange, number | null>
}

export interface Verdict {
  /** The one with the highest low end first. */
  controllers: ControllerVerdict[]
  plant: { id: string; title: string }
  /** $/h at the record's mean set-points and its usual feed. */
  baseProfit: number
  /** Share of the time outside the specification at those set-points. */
  baseOffSpecification: number
  /** What the recorded moves gained over them. */
  recordedMovesGain: number
  /** Null if no controller is likely to gain, or the record does not show how profit varies. */
  trial: TrialPlan | null
  /** Its limits in words, and whether the site gave them itself. */
  specification: { limits: string[]; isOwn: boolean }
  /** As `Label: value`. */
  prices: string[]
  /** Null for a plant that declares no faults. */
  faults: FaultSurvey | null
  fit: Fit
}

/** Over the better of the two baselines. What the plant would gain by holding still is not a controller's doing. */
export function decidingGain({ low, likely, high, overRecordedMoves }: ControllerVerdict): GainRange {
  return overRecordedMoves.likely < likely ? overRecordedMoves : { low, likely, high }
}
