/**
 * An operator who adds collector because the ore looks dull makes collector seem to do harm. No record can
 * show that cause, but it leaves a trace: it upsets the readings too, so they foretell the operator's moves.
 */
import { uniqBy } from 'es-toolkit'
import { Matrix, solve } from 'ml-matrix'
import { UserError } from '#shared/errors'
import { encode, isNear, type Coordinate } from '../../control/coordinates'
import { chanceOfF } from '../../numerics/anova'
import { slotOf, type Plant } from '../../plants/plant'
import type { Period, Seen } from './gather'
import { LEAST_MOVE, probingAdvice } from './identifiability'
import type { Problem } from './problem'

/**
 * Moves count as foretold if the readings explain this share of them, with at most this chance of its being
 * luck. Less proof is asked of a set-point that drifts as upsets do, with each value near the last.
 */
const FORETOLD = { share: 0.03, chance: 0.001, chanceIfDrifting: 0.05 }
/** In scales for each period: random moves of this size outweigh whatever else the set-point follows. */
const AMPLE = 0.8

/** The sum of the squares that a regression leaves. */
function unexplained(regressors: number[][], targets: number[]): number {
  const [x, y] = [new Matrix(regressors), Matrix.columnVector(targets)]
  return y.sub(x.mmul(solve(x, y, true))).norm() ** 2
}

/** Whether its moves follow the plant's upsets, with too little chance in them to show their own effect. */
function isConfounded(
  plant: Plant,
  problem: Problem,
  periods: readonly Period[],
  setpoint: Coordinate,
): boolean {
  const reader =
    (coordinates: readonly Coordinate[]) =>
    (...seen: Seen[]): number[] =>
      coordinates.flatMap((each) => {
        const slot = slotOf(plant, each.tag)
        return seen.flatMap(({ mean, latest }) => [encode(each, mean[slot]), encode(each, latest[slot])])
      })
  const isRecorded = (each: Coordinate): boolean =>
    periods.filter(({ before }) => reader([each])(before).every(isNear)).length > periods.length / 2
  const readings = uniqBy([...problem.states, ...(problem.plentiful?.states ?? [])], ({ tag }) => tag)
  const withRole = (...roles: string[]): Coordinate[] =>
    readings.filter((each) => roles.includes(plant.tags[slotOf(plant, each.tag)].role) && isRecorded(each))
  const [feedIn, resultsIn] = [withRole('disturbance'), withRole('process', 'derived')].map(reader)
  const [setpointsIn, ownIn] = [problem.setpoints, [setpoint]].map(reader)

  // To follow the logged feed, or a plan of trials, is sound. So those are allowed for first.
  const moves = periods
    .map(({ before, after }) => ({ before, after, from: ownIn(before)[1], to: ownIn(after)[1] }))
    .filter(({ from, to }) => Math.abs(to - from) > LEAST_MOVE)
    .map(({ before, after, to }, m, all) => ({
      to,
      feed: [1, ...feedIn(before, after)],
      sound: [1, all[m - 1]?.from, ...setpointsIn(before), ...feedIn(before, after)],
      results: resultsIn(before),
    }))
    .filter(({ to, sound, results }) => [to, ...sound, ...results].every(isNear))
  if (moves.length === 0) return false
  const tested = moves[0].results.length
  const spare = moves.length - moves[0].sound.length - tested
  if (tested === 0 || spare < 1) return false

  const targets = moves.map(({ to }) => to)
  const [without, left] = [
    moves.map(({ sound }) => sound),
    moves.map(({ sound, results }) => [...sound, ...results]),
  ].map((regressors) => unexplained(regressors, targets))
  const chance = chanceOfF((without - left) / tested / (left / spare), tested, spare)
  const byFeedAlone = unexplained(
    moves.map(({ feed }) => feed),
    targets,
  )
  const mostChance = without < byFeedAlone / 2 ? FORETOLD.chanceIfDrifting : FORETOLD.chance
  const isForetold = 1 - left / without > FORETOLD.share && chance < mostChance
  const randomSize = Math.sqrt(((left / spare) * moves.length) / periods.length)
  return isForetold && randomSize < AMPLE
}

/**
 * For data whose behaviour is not known, as in a record. A fitted plant can show what harm was done, so there
 * it only returns a warning. Elsewhere it refuses the data.
 */
export function checkUnconfounded(plant: Plant, problem: Problem, periods: readonly Period[]): string[] {
  const followers = problem.setpoints.filter((setpoint) => isConfounded(plant, problem, periods, setpoint))
  if (followers.length === 0) return []
  const { label } = plant.tags[slotOf(plant, followers[0].tag)]
  const finding = `${label} follows upsets of the plant in this data, perhaps ones that are not logged, such as a change in the feed that no instrument measures.`
  if (plant.fit)
    return [
      `${finding} The policy may blame the set-point for what the upset did. One that is learned from new data on the fitted plant does not.`,
    ]
  throw new UserError(
    `${finding} The learner would blame the set-point for what the upset did. ${probingAdvice(plant, followers)} ` +
      'Either choose each value without looking at the plant, or add such a change to the usual control in every period. ' +
      'If this is an import, you can also fit the plant to it, and learn on the fitted plant.',
  )
}
