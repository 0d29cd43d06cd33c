/** What a rule is made of, and which runs someone who is not the instructor may look at. */
import { UserError } from '#shared/errors'
import type { Role } from '#shared/roles'
import type { RunSummary } from '#shared/run'
import type { ControlRoom } from '../live/control-room'
import type { Services } from '../services'
import type { Aids } from './veil'

export interface Viewer {
  role: Role
  services: Services
  room: ControlRoom
}

/** `admit` and `veil` are for everyone but the instructor. */
export interface Rule<Input = unknown, Result = unknown> {
  /** The least that may call. */
  role: Role
  /** Throws if this input is not for them. */
  admit?(input: Input, viewer: Viewer): void
  /** Takes out of the result what they may not see. */
  veil?(result: Result, viewer: Viewer, input: Input): Result
}

export function refusal({ role }: Viewer): UserError {
  return new UserError(
    role === 'candidate'
      ? 'That cannot be done until the assessment has ended.'
      : "That needs the instructor's PIN. Press Unlock, at the bottom left.",
  )
}

export function refuseIf(isRefused: boolean, viewer: Viewer): void {
  if (isRefused) throw refusal(viewer)
}

/** A candidate sees only the live run. A trainee sees all but assessments, which are records, and the one just sat. */
export function maySee({ run, purpose }: RunSummary, { role, room }: Viewer): boolean {
  if (role === 'candidate') return run === room.frame?.run
  return purpose === 'practice' || run === room.latestRun
}

/** Refuses a run that they may not see. Returns the aids to show it with, or null once it has no secrets. */
export function sightOf(run: number, viewer: Viewer): Aids | null {
  const summary = viewer.services.store.runs.summary(run)
  refuseIf(!maySee(summary, viewer), viewer)
  const { frame } = viewer.room
  if (frame?.run === run && frame.phase !== 'ended') return frame.settings
  return summary.status === 'finished' ? null : { showShadow: true, showAdvice: true }
}

/** For calls whose results are made from true values. */
export function requireFinished(runs: readonly number[], viewer: Viewer): void {
  const unfinished = runs.find((run) => sightOf(run, viewer) !== null)
  if (unfinished !== undefined)
    throw new UserError(`Run ${unfinished} is not finished. Until it is, that is only for the instructor.`)
}
