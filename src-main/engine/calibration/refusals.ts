/** Why a record cannot be fitted, or a fit cannot be trusted, and what to gather. */
import type { HeldOut, SetpointCoverage } from '#shared/calibration'
import { findById } from '#shared/errors'
import { formatDuration, formatNumber } from '#shared/format'
import { labelOf } from '#shared/tag'
import type { Blocks } from './blocks'
import { LEAST_MOVES } from './coverage'
import type { Evidence } from './recording'
import { present } from './statistics'
import type { Subject } from './subject'

const LEAST_HOURS = 24
/** Blocks with a new value that an output needs. */
export const LEAST_READINGS = 36
/** As shares of the naive forecast's error: the most for any one output, and for all on average. */
const MOST_ERROR = { each: 1.05, all: 0.9 }
/** The same, as shares of the error without the set-points' moves. */
const MOST_WITH_MOVES = { each: 1.05, all: 0.97 }

const STEP_TEST = 'Run the step-test plan on the plant, and fit its record.'

const list = (words: readonly string[]): string => new Intl.ListFormat('en-GB').format(words)
const percent = (share: number): string => `${formatNumber(100 * share, 1)} %`

export function usedHours({ usable, seconds }: Blocks): number {
  return (usable.reduce((sum, each) => sum + each, 0) * seconds) / 3600
}

export function faultsOfRecord(
  { plant, fitting }: Subject,
  evidence: Evidence,
  blocks: Blocks,
  setpoints: readonly SetpointCoverage[],
): string[] {
  const reasons: string[] = []
  const hours = usedHours(blocks)
  const outputs = blocks.readings.filter(({ tag }) => fitting.outputs.includes(tag.id))
  const wanted = list(fitting.outputs.map((id) => labelOf(findById(plant.tags, id, 'tag'))))
  if (hours < LEAST_HOURS)
    reasons.push(
      `The record has ${formatDuration(3600 * hours)} in which the plant ran and its inputs are known, and a fit needs ${LEAST_HOURS} h. ` +
        'Gather two days of step tests, or some weeks of ordinary running.',
    )
  if (outputs.length === 0)
    reasons.push(`The record has no usable values of a result to fit to. Gather and map ${wanted}.`)
  else if (hours >= LEAST_HOURS && outputs.every(({ values }) => present(values).length < LEAST_READINGS))
    reasons.push(
      `No result has ${LEAST_READINGS} new values while the plant ran. Gather ${wanted} more often, or for longer.`,
    )
  if (evidence.handles.length === 0)
    reasons.push(
      `The record has no usable values of a set-point. Gather and map ${list(setpoints.map(({ label }) => label))}.`,
    )
  else if (hours >= LEAST_HOURS && !setpoints.some(({ learned }) => learned))
    reasons.push(
      `No set-point moved enough for its effect to be learned. Each needs at least ${LEAST_MOVES} moves of about 10 %, apart from the others. ${STEP_TEST}`,
    )
  return reasons
}

function meanRatio(scores: readonly HeldOut[], rival: 'naive' | 'withoutMoves'): number {
  return Math.exp(
    scores.reduce((sum, score) => sum + Math.log(score.error / score[rival]), 0) / scores.length,
  )
}

export function faultsOfFit(heldOut: readonly HeldOut[]): string[] {
  const scores = heldOut.filter(({ count, naive }) => count >= LEAST_READINGS / 6 && naive > 0)
  if (scores.length === 0)
    return [
      'Too few readings fall on the held-out days to check the fit. Gather a longer record, with fewer gaps.',
    ]
  const reasons: string[] = []
  const check =
    'Check that the columns are mapped to the right tags and units, and that the assays carry the times of their samples.'
  const worse = scores.filter(({ error, naive }) => error > MOST_ERROR.each * naive)
  if (worse.length > 0 || !(meanRatio(scores, 'naive') <= MOST_ERROR.all)) {
    const figures = (worse.length > 0 ? worse : scores).map(
      ({ label, error, naive }) => `${label} by ${percent(error)} against ${percent(naive)}`,
    )
    reasons.push(
      `On held-out days the fitted plant does ${worse.length > 0 ? 'worse' : 'little better'} than a naive forecast: it misses ${list(figures)}. ${check}`,
    )
  }
  const deaf = scores.filter(({ error, withoutMoves }) => error > MOST_WITH_MOVES.each * withoutMoves)
  if (deaf.length > 0 || !(meanRatio(scores, 'withoutMoves') <= MOST_WITH_MOVES.all))
    reasons.push(
      `On held-out days, knowing how the set-points moved does not help to foretell ${list((deaf.length > 0 ? deaf : scores).map(({ label }) => label))}. ` +
        `Either the moves are too small, or the readings belong to other times. ${STEP_TEST}`,
    )
  return reasons
}
