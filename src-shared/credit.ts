/** Who ran a run, and for how long: the controller while it was in Learned, and otherwise whoever had the desk. */
import type { Mode } from './action'
import { controllerLook } from './controllers'

/** Who has the desk from a moment on. */
export interface Seat {
  seconds: number
  /** Null for a person who gave no name, and when nobody is there. */
  trainee: string | null
  /** When nobody is there, the controller that stands in: one that plays a script, or `manual`. */
  standIn: string | null
}

/** When the desk last changed hands, or zero if it never did. */
export function lastTakeOver(seats: readonly Seat[]): number {
  const changes = seats.filter(
    ({ trainee, standIn }, i) =>
      i > 0 && (trainee !== seats[i - 1].trainee || standIn !== seats[i - 1].standIn),
  )
  return changes.at(-1)?.seconds ?? 0
}

/** `hand` is a person who gave no name. */
export type Credit = { hours: number } & (
  { by: 'trainee' | 'controller'; name: string } | { by: 'hand'; name: null }
)

/** Both lists are in order of time, and begin at second 0. */
export interface DeskLog {
  seats: Seat[]
  modes: { seconds: number; mode: Mode }[]
  /** The one behind Learned mode. */
  controller: string
}

function creditIn(mode: Mode, { trainee, standIn }: Seat, controller: string): Credit {
  const machine = mode === 'learned' ? controller : standIn
  if (machine !== null) return { by: 'controller', name: machine, hours: 0 }
  return trainee === null ? { by: 'hand', name: null, hours: 0 } : { by: 'trainee', name: trainee, hours: 0 }
}

/** Up to `end` seconds, longest first. A run with no length yet is credited to whoever has it. */
export function creditsOf({ seats, modes, controller }: DeskLog, end: number): Credit[] {
  const changes = [...seats, ...modes].sort((a, b) => a.seconds - b.seconds)
  const spells: { credit: Credit; seconds: number }[] = []
  let [seat, { mode }] = [seats[0], modes[0]]
  changes.forEach((change, i) => {
    if ('mode' in change) mode = change.mode
    else seat = change
    const seconds = Math.min(changes.at(i + 1)?.seconds ?? end, end) - change.seconds
    if (seconds <= 0) return
    const credit = creditIn(mode, seat, controller)
    const earlier = spells.find(({ credit: { by, name } }) => by === credit.by && name === credit.name)
    if (earlier) earlier.seconds += seconds
    else spells.push({ credit, seconds })
  })
  if (spells.length === 0) return [creditIn(mode, seat, controller)]
  for (const { credit, seconds } of spells) credit.hours = seconds / 3600
  return spells.map(({ credit }) => credit).sort((a, b) => b.hours - a.hours)
}

/** The controller that ran the most of it, with all people counted together as `manual`. */
export function chiefController(credits: readonly Credit[]): string {
  const byPeople = credits.reduce((sum, { by, hours }) => (by === 'controller' ? sum : sum + hours), 0)
  const first = credits.find(({ by }) => by === 'controller')
  return first?.name && first.hours >= byPeople ? first.name : 'manual'
}

export function operatorLabel({ by, name }: Credit): string {
  if (by === 'hand') return 'Unnamed operator'
  return by === 'trainee' ? name : controllerLook(name).label
}

/** `Ana`, or `Ana 75 %, Fixed set-points 25 %`. Only an import has no credits. */
export function describeCredits(credits: readonly Credit[]): string {
  if (credits.length < 2) return credits.map(operatorLabel).at(0) ?? 'Imported'
  const total = credits.reduce((sum, { hours }) => sum + hours, 0)
  return credits
    .map((credit) => {
      const share = (100 * credit.hours) / total
      return `${operatorLabel(credit)} ${share < 1 ? '<1' : share > 99 ? '>99' : Math.round(share)} %`
    })
    .join(', ')
}
