/** Scores a lesson from 0 to 100, and accounts for every point that it lost. */
import { sumBy } from 'es-toolkit'
import { isMove } from '#shared/run'
import { formatClock, formatDuration, formatMoney, formatNumber } from '#shared/format'
import { wholeAssessment, type Assessment, type ScoreLine } from '#shared/score'
import { describeLimit } from '#shared/wording'
import { clamp } from '../numerics/clamp'
import { specificationOf } from '../episodes/objective'
import { judgeAim } from './aims'
import { judgeAlarmResponse } from './alarm-response'
import { playAttempt, type Attempt, type Evidence, type Plays } from './evidence'
import type { Mark } from './mark'

const WEIGHTS = { profit: 30, specification: 20, alarms: 10, aims: 40 }
/** The least that profit is scaled over, as a share of the reference's: below it a gap is only noise. */
const NARROWEST_PROFIT_SCALE = 0.005
/** The share of the shift off specification, beyond the reference's, that loses all of those points. */
const WORST_OFF_SPECIFICATION = 0.25

export function assess(attempt: Attempt): Assessment {
  const plays = playAttempt(attempt)
  const { worked, reference } = plays
  const aims = worked.scenario.lesson?.aims ?? []
  const aimPoints = sumBy(aims, ({ points }) => points)
  const lines = inWholePoints([
    { part: 'profit', title: 'Profit', weight: WEIGHTS.profit, ...judgeProfit(plays) },
    {
      part: 'specification',
      title: 'Product specification',
      weight: WEIGHTS.specification,
      ...judgeSpecification(plays),
    },
    { part: 'alarms', title: 'Alarm response', weight: WEIGHTS.alarms, ...judgeAlarmResponse(worked) },
    ...aims.map(({ text, points, test }): Judged => {
      return {
        part: 'aim',
        title: text,
        weight: (WEIGHTS.aims * points) / aimPoints,
        ...judgeAim(test, worked),
      }
    }),
  ])
  const scoreOf = (): number => 100 - sumBy(lines, ({ lost }) => lost)
  if (!worked.simulation.finished) lines.push(unfinished(worked, scoreOf()))
  return wholeAssessment({ score: scoreOf(), lines, referenceActions: reference.events.filter(isMove) })
}

type Judged = Pick<ScoreLine, 'part' | 'title'> & Mark & { weight: number }

/** Rounds the running total, so that the possible points add up to exactly 100. */
function inWholePoints(judged: readonly Judged[]): ScoreLine[] {
  const scale = 100 / sumBy(judged, ({ weight }) => weight)
  let total = 0
  return judged.map(({ weight, credit, ...line }) => {
    const before = Math.round(total)
    total += scale * weight
    const possible = Math.round(total) - before
    return { ...line, possible, lost: Math.round(possible * (1 - credit)) }
  })
}

function judgeProfit(plays: Plays): Mark {
  const [worked, reference, untouched] = [plays.worked, plays.reference, plays.untouched].map(
    ({ simulation }) => simulation.earned,
  )
  const scale = Math.max(reference - untouched, NARROWEST_PROFIT_SCALE * Math.abs(reference), 1)
  return {
    credit: clamp(1 - (reference - worked) / scale, 0, 1),
    explanation:
      `The shift earned ${formatMoney(worked)}. The reference solution earned ${formatMoney(reference)}, ` +
      `and touching nothing would have earned ${formatMoney(untouched)}.`,
  }
}

/** Time off specification that even the reference could not avoid is forgiven. */
function judgeSpecification({ worked, reference }: Plays): Mark {
  const limits = specificationOf(worked.scenario)
  const shareOff = (play: Evidence, of = limits): number =>
    play.share((scan) => of.some((limit) => !play.isWithin(limit, scan))) || 0
  const time = (share: number): string => formatDuration(share * worked.seconds)
  const [off, forgiven] = [shareOff(worked), shareOff(reference)]
  if (off === 0) return { credit: 1, explanation: 'The product was on specification throughout.' }
  const missed = limits.flatMap((limit) => {
    const share = shareOff(worked, [limit])
    return share > 0 ? `${describeLimit(worked.plant, limit)}: missed for ${time(share)}.` : []
  })
  const yardstick = forgiven > 0 ? `the reference's ${time(forgiven)}` : 'none for the reference'
  return {
    credit: clamp(1 - (off - forgiven) / WORST_OFF_SPECIFICATION, 0, 1),
    explanation: [`Off specification for ${time(off)}, against ${yardstick}.`, ...missed].join(' '),
  }
}

function unfinished({ seconds, simulation, plant }: Evidence, points: number): ScoreLine {
  const share = simulation.tick / simulation.endTick
  const kept = Math.floor(points * share)
  const length = formatClock(simulation.endTick * plant.tickSeconds)
  return {
    part: 'unfinished',
    title: 'Shift ended early',
    possible: 0,
    lost: points - kept,
    explanation:
      `It ended at ${formatClock(seconds)} of ${length}, ` +
      `so it keeps ${formatNumber(Math.floor(100 * share))} % of the ${points} points earned by then.`,
  }
}
