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

export type Operator = { by: 'trainee' | 'controller'; name: string } | { by: 'hand'; name: null }
export type Credit = Operator & { hours: number }

/** Both lists are in order of time, and begin at second 0. */
export interface DeskLog {
  seats: Seat[]
  modes: { seconds: number; mode: Mode }[]
  /** The one behind Learned mode. */
  controller: string
}

function operatorIn(mode: Mode, { trainee, standIn }: Seat, controller: string): Operator {
  const machine = mode === 'learned' ? controller : standIn
  if (machine !== null) return { by: 'controller', name: machine }
  return trainee === null ? { by: 'hand', name: null } : { by: 'trainee', name: trainee }
}

/** Up to `end` seconds, longest first. A run with no length yet is credited to whoever has it. */
export function creditsOf({ seats, modes, controller }: DeskLog, end: number): Credit[] {
  const changes = [...seats, ...modes].sort((a, b) => a.seconds - b.seconds)
  const spells = new Map<string, { operator: Operator; seconds: number }>()
  let [seat, { mode }] = [seats[0], modes[0]]
  changes.forEach((change, i) => {
    if ('mode' in change) mode = change.mode
    else seat = change
    const seconds = Math.min(changes.at(i + 1)?.seconds ?? end, end) - change.seconds
    if (seconds <= 0) return
    const operator = operatorIn(mode, seat, controller)
    const key = `${operator.by} ${operator.name}`
    spells.set(key, { operator, seconds: seconds + (spells.get(key)?.seconds ?? 0) })
  })
  if (spells.size === 0) return [{ ...operatorIn(mode, seat, controller), hours: 0 }]
  return [...spells.values()]
    .sort((a, b) => b.seconds - a.seconds)
    .map(({ operator, seconds }) => ({ ...operator, hours: seconds / 3600 }))
}

/** The controller that ran the most of it, with all people counted together as `manual`. */
export function chiefController(credits: readonly Credit[]): string {
  const byPeople = credits.reduce((sum, { by, hours }) => (by === 'controller' ? sum : sum + hours), 0)
  const first = credits.find(({ by }) => by === 'controller')
  return first?.name && first.hours >= byPeople ? first.name : 'manual'
}

export function operatorLabel(operator: Operator): string {
  if (operator.by === 'hand') return 'Unnamed operator'
  return operator.by === 'trainee' ? operator.name : controllerLook(operator.name).label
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
