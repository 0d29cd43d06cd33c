/** Judges a lesson's aims on true values, and says in plant words how each went. */
import { findById } from '#shared/errors'
import { formatClock, formatDuration, formatNumber } from '#shared/format'
import { dueAt, faultName, type AimTest } from '#shared/lesson'
import type { FaultStatus } from '#shared/action'
import { describeFault, describeLimit, MODE_LABELS } from '#shared/wording'
import { clamp } from '../numerics/clamp'
import type { Evidence } from './evidence'
import { LATE_CREDIT, listed, type Mark } from './mark'

type Test<Type> = Extract<AimTest, { type: Type }>
interface Stretch {
  from: number
  to: number
  words: string
}

const NOT_REACHED: Mark = { credit: 0, explanation: 'The shift did not get as far as this aim.' }

const ACTION_WORDS: Readonly<Record<Test<'action'>['action'], string>> = {
  'lab-sample': 'ask for a lab sample',
  'accept-advice': 'accept the advice',
  acknowledge: 'acknowledge an alarm',
  shelve: 'shelve an alarm',
  'loop-trim': 'trim a loop',
  'loop-tuning': 'retune a loop',
}

export function judgeAim(test: AimTest, shift: Evidence): Mark {
  const { faults } = shift.simulation.status
  if (test.type === 'no-needless-calls') return judgeCalls(shift, faults)
  if (test.type === 'all-repairs' || test.type === 'procedure') return NOT_REACHED
  const name = test.type === 'repair' ? test.fault : test.after
  const fault = faults.find(({ plan }) => faultName(plan) === name)
  if (fault?.startedAt === null && fault.endedAt !== null)
    return { credit: 1, explanation: 'The instructor cancelled the fault that this aim depends on.' }
  if (test.type === 'repair') return fault ? judgeRepair(test, shift, fault) : NOT_REACHED

  const from = dueAt({ after: test.after, minutes: test.fromMinutes }, faults)
  const mendedAt = (test.untilMended ? fault?.endedAt : null) ?? Infinity
  if (fault?.endedAt === mendedAt && mendedAt <= from)
    return { credit: 1, explanation: `The fault was over by ${formatClock(mendedAt)}, before this arose.` }
  const to = Math.min(
    mendedAt,
    dueAt({ after: test.after, minutes: test.toMinutes ?? Infinity }, faults),
    shift.seconds,
  )
  if (from >= to) return NOT_REACHED
  const stretch = { from, to, words: `${formatClock(from)} and ${formatClock(to)}` }
  return test.type === 'action' ? judgeAction(test, shift, stretch) : judgeShare(test, shift, stretch)
}

/** Full points at the share asked for, falling to none at half of it. */
function judgeShare(test: Test<'hold' | 'mode' | 'loop'>, shift: Evidence, stretch: Stretch): Mark {
  const { what, passes } = conditionOf(test, shift)
  const held = shift.share(passes, stretch.from, stretch.to)
  if (Number.isNaN(held)) return NOT_REACHED
  // Rounded down, so that a near miss never reads as the share asked for.
  const percent = (share: number): string => `${formatNumber(Math.floor(100 * share + 1e-9))} %`
  const asked = held < test.share ? ` The aim asks for ${percent(test.share)}.` : ''
  return {
    credit: clamp((2 * held) / test.share - 1, 0, 1),
    explanation: `${what} for ${percent(held)} of the time between ${stretch.words}.${asked}`,
  }
}

function conditionOf(
  test: Test<'hold' | 'mode' | 'loop'>,
  shift: Evidence,
): { what: string; passes: (scan: number) => boolean } {
  const { plant } = shift
  if (test.type === 'hold')
    return { what: `${describeLimit(plant, test)}: met`, passes: (scan) => shift.isWithin(test, scan) }
  if (test.type === 'mode') {
    return {
      what: `The plant was in ${test.modes.map((mode) => MODE_LABELS[mode]).join(' or ')}`,
      passes: (scan) => test.modes.includes(shift.statusAt(scan).mode),
    }
  }
  const loop = findById(plant.loops, test.loop, 'loop')
  return {
    what: `${loop.label} was in ${test.mode}`,
    passes: (scan) => shift.statusAt(scan).loops[loop.id].mode === test.mode,
  }
}

function judgeAction({ action }: Test<'action'>, { events }: Evidence, { from, to, words }: Stretch): Mark {
  const done = events.find(
    ({ kind, subject, seconds }) =>
      kind === 'action' && subject === action && seconds >= from && seconds <= to,
  )
  return done
    ? { credit: 1, explanation: `Done at ${formatClock(done.seconds)}.` }
    : { credit: 0, explanation: `The time to ${ACTION_WORDS[action]} was between ${words}.` }
}

function judgeRepair({ minutes }: Test<'repair'>, { plant }: Evidence, fault: FaultStatus): Mark {
  const { plan, startedAt, endedAt } = fault
  if (startedAt === null) return NOT_REACHED
  const what = `${describeFault(plant, plan)}, from ${formatClock(startedAt)}.`
  if (endedAt === null) {
    const { item = '' } = findById(plant.faults, plan.fault, 'fault')
    const { label } = findById(plant.items, item, 'item')
    return { credit: 0, explanation: `${what} It was never mended. The call to make was: ${label}.` }
  }
  const late = endedAt - startedAt > 60 * minutes
  const allowed = late ? `, and the aim allows ${formatDuration(60 * minutes)}` : ''
  return {
    credit: late ? LATE_CREDIT : 1,
    explanation: `${what} It was put right after ${formatDuration(endedAt - startedAt)}${allowed}.`,
  }
}

/** A call is needless if its item was sound from the call to the fitter's report. One halves the points. */
function judgeCalls({ plant, events }: Evidence, faults: readonly FaultStatus[]): Mark {
  const needless = events.flatMap(({ kind, subject = '', seconds }) => {
    if (kind !== 'maintenance') return []
    const item = findById(plant.items, subject, 'item')
    const calledAt = seconds - 60 * item.minutes
    const wasFaulty = faults.some(
      ({ plan, startedAt, endedAt }) =>
        findById(plant.faults, plan.fault, 'fault').item === item.id &&
        (startedAt ?? Infinity) < seconds &&
        (endedAt ?? Infinity) > calledAt,
    )
    return wasFaulty ? [] : `${item.label}, called at ${formatClock(calledAt)}`
  })
  return {
    credit: Math.max(1 - needless.length / 2, 0),
    explanation:
      needless.length > 0
        ? `Maintenance found nothing wrong with: ${listed(needless)}.`
        : 'Maintenance was never called to sound equipment.',
  }
}
