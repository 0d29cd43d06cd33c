/** Judges a procedure: every step, on the whole plant, and none begun before the one before it is complete. */
import type { Action } from '#shared/action'
import { findById } from '#shared/errors'
import { formatClock } from '#shared/format'
import { describeAction } from '#shared/wording'
import type { Evidence } from './evidence'
import { listed, type Mark, type Stretch } from './mark'

/** For one step out of order. The last step commits the plant, so taking that one early earns nothing. */
const ONE_SLIP_CREDIT = 0.5

/** A valve need not be opened to the very figure, and a loop is in control in AUTO too. */
function serves(taken: Action, wanted: Action): boolean {
  if (taken.type === 'set' && wanted.type === 'set')
    return taken.tag === wanted.tag && Math.abs(taken.value - wanted.value) <= Math.abs(wanted.value) / 2
  if (wanted.type !== 'loop-mode' || !('loop' in taken) || taken.loop !== wanted.loop) return false
  const mode = taken.type === 'loop-mode' ? taken.mode : taken.type === 'loop-setpoint' && 'AUTO'
  return mode === wanted.mode || (mode === 'AUTO' && wanted.mode === 'CAS')
}

export function judgeProcedure(id: string, shift: Evidence, { from, to, words }: Stretch): Mark {
  const { plant } = shift
  const deeds = shift.deeds.filter(({ seconds }) => seconds >= Math.max(from, shift.ownFrom) && seconds <= to)
  const turnOf = (wanted: Action): number => deeds.findIndex(({ action }) => serves(action, wanted))
  const { steps } = findById(plant.procedures, id, 'procedure')

  const undone = steps.flatMap(({ actions }) => actions.filter((action) => turnOf(action) < 0))
  if (undone.length > 0) {
    const missing = listed(undone.map((action) => describeAction(plant, action)))
    return { credit: 0, explanation: `Not done between ${words}: ${missing}.` }
  }
  const turns = steps.map(({ actions }) => actions.map(turnOf))
  const slips = turns.flatMap((own, step) => {
    const begun = Math.min(...own)
    const skipped = turns.slice(0, step).findIndex((earlier) => Math.max(...earlier) > begun)
    if (skipped < 0) return []
    const at = formatClock(deeds[begun].seconds)
    return { step, text: `Step ${step + 1} was begun at ${at}, before step ${skipped + 1} was complete.` }
  })
  if (slips.length === 0)
    return {
      credit: 1,
      explanation: `Every step was done in order, by ${formatClock(deeds[Math.max(...turns.flat())].seconds)}.`,
    }
  return {
    credit: slips.length === 1 && slips[0].step < steps.length - 1 ? ONE_SLIP_CREDIT : 0,
    explanation: slips.map(({ text }) => text).join(' '),
  }
}
