/** What changes for the learner on a plant that is fitted to a record. */
import { UserError } from '#shared/errors'
import { latitudeOf } from '../../control/latitude'
import type { Plant } from '../../plants/plant'
import type { Problem } from './problem'

/** Holds the set-points that controllers leave alone, since probing would not move them. */
export function withinLatitude(plant: Plant, problem: Problem): Problem {
  const still = plant.tags.filter((tag) => !latitudeOf(plant, tag))
  const isFree = (id: string): boolean => !still.some((tag) => tag.id === id)
  const { states, setpoints, held, rule } = problem
  return {
    ...problem,
    states: states.filter(({ tag }) => isFree(tag)),
    setpoints: setpoints.filter(({ tag }) => isFree(tag)),
    held: { ...held, ...Object.fromEntries(still.map(({ id, nominal }) => [id, nominal])) },
    rule: { ...rule, slopes: rule.slopes.filter(({ setpoint, state }) => isFree(setpoint) && isFree(state)) },
  }
}

/** Simulated days cost nothing, and only a policy that has met its own set-points is sound far from the operators'. */
export const FITTED_ROUNDS = 4

/** Of each round. A fitted plant gets twice what pays for every reading. */
export function usualDays({ fit }: Plant, { days, plentiful }: Problem): number {
  return fit ? 2 * (plentiful?.days ?? days) : days
}

export function checkMovable({ id }: Plant, { setpoints }: Problem): void {
  if (setpoints.length > 0) return
  throw new UserError(
    `None of the set-points that Q-learning moves was learned when ${id} was fitted. Run the fit's step test, and fit the plant again.`,
  )
}
