import type { Status } from '#shared/run'

/** Leaves only the faults that have been announced to the trainee, and nothing of when they will end. */
export function withoutHiddenFaults(status: Status): Status {
  const announced = status.faults.filter(({ plan, startedAt }) => !plan.hidden && startedAt !== null)
  const faults = announced.map(({ plan: { forMinutes: _ends, ...plan }, ...times }) => ({ plan, ...times }))
  return { ...status, faults }
}
