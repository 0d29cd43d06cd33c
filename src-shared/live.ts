/** A run as the console sees it, live or stored. */
import type { Caveats } from './caveats'
import { z } from 'zod'
import { LIMITS } from './limits'
import type { PlantDescription } from './plant'
import type { Channel, ImportSource, Moment, RunSummary } from './run'
import { nameSchema } from './names'
import { seedSchema, type Scenario } from './scenario'

/** What stays the same through a run. */
export interface RunView {
  summary: RunSummary
  channels: Channel[]
  /** Null for an import that is mapped to no plant. */
  plant: PlantDescription | null
  /** Without its records and script. Null for an import. */
  scenario: Scenario | null
  /** The controller behind Advisory and Learned, and the tags that it moves. */
  controller: { name: string; writes: string[]; caveats: Caveats } | null
  shadow: string | null
  source: ImportSource | null
  /** Why it cannot be taken over or re-run, if it cannot. */
  obstacle: string | null
}

export const startRequestSchema = z.strictObject({
  scenario: z.string(),
  /** Absent: the scenario's own. */
  plant: z.string().optional(),
  /** Absent: a fresh one. */
  seed: seedSchema.optional(),
  controller: z.string().optional(),
  shadow: z.string().optional(),
  trainee: nameSchema.nullable().default(null),
  /** Marks the run as an assessment, whose seed is always a fresh one. */
  assessment: z.boolean().default(false),
})
export type StartRequest = z.infer<typeof startRequestSchema>

export const liveSettingsSchema = z.strictObject({
  frozen: z.boolean(),
  speed: z.number().min(1).max(LIMITS.speed),
  /** A new high-priority alarm slows the run to 1×. */
  slowOnAlarm: z.boolean(),
  showShadow: z.boolean(),
  showAdvice: z.boolean(),
})
export type LiveSettings = z.infer<typeof liveSettingsSchema>

export type NoteAuthor = 'trainee' | 'instructor'

export interface LiveFrame {
  run: number
  moment: Moment
  /** The shift clock, which runs on between ticks. */
  clock: number
  /** Changes whenever the status or the events do. */
  revision: number
  /** Changes whenever more of the run has been stored. */
  stored: number
  settings: LiveSettings
  /** Why the run froze or slowed by itself. */
  notice: { text: string; slowedFrom?: number } | null
  /** Positions of the lesson's hints that have been asked for. */
  hints: number[]
  phase: 'running' | 'scoring' | 'ended'
}
