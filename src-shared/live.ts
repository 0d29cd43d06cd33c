/** A run as the console sees it, live or stored. */
import { z } from 'zod'
import type { Caveats } from './caveats'
import { LIMITS } from './limits'
import { nameSchema } from './names'
import type { PlantDescription } from './plant'
import type { Channel, ImportSource, Moment, RunSummary } from './run'
import { seedSchema, type Scenario } from './scenario'

/** What stays the same through a run. */
export interface RunView {
  summary: RunSummary
  channels: Channel[]
  /** Null for an import that is mapped to no plant. */
  plant: PlantDescription | null
  /** Without its records and script. Null for an import. */
  scenario: Scenario | null
  /** What its lesson asks for. */
  aims: string[]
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

/** A guided lesson, as far as it has come. */
export interface Coaching {
  steps: string[]
  /** Of all its steps, with those to come. */
  count: number
  /** When the next step is due, in seconds, if it goes by the clock. */
  nextAt: number | null
}

/** What the instructor and the trainee added after the point of a backtrack. */
export interface PassedOver {
  notes: number
  snapshots: string[]
  faults: string[]
}

export interface LiveFrame {
  run: number
  moment: Moment
  /** The shift clock, which runs on between ticks. */
  clock: number
  /** Changes whenever the status or the events do. */
  revision: number
  /** The same, but never for what is hidden from the trainee. */
  publicRevision: number
  /** Changes whenever more of the run has been stored. */
  stored: number
  settings: LiveSettings
  /** Why the run froze or slowed by itself. */
  notice: { text: string; slowedFrom?: number } | null
  /** The lesson's hints that have been asked for, oldest first. */
  hints: string[]
  coach: Coaching
  phase: 'running' | 'scoring' | 'ended'
}
