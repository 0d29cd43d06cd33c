import { mapValues } from 'es-toolkit'
import jStat from 'jstat'
import type { Fit } from '#shared/calibration'
import { TRIAL } from '#shared/trial'
import { decidingGain, type ControllerVerdict, type TrialPlan } from '#shared/verdict'

const PAIR_DAYS = (2 * TRIAL.shiftHours) / 24

/**
 * The fewest pairs of shifts at which a paired t-test has the trial's power to find `gain`. `scatter` is the
 * standard deviation of one pair's difference, in the same unit. Null if the longest trial is too short.
 */
export function pairsToDetect(gain: number, scatter: number): number | null {
  for (let pairs = 2; gain > 0 && pairs * PAIR_DAYS <= TRIAL.mostDays; pairs++) {
    const [critical, margin] = [1 - TRIAL.significance / 2, TRIAL.power].map((share) =>
      jStat.studentt.inv(share, pairs - 1),
    )
    if (gain * Math.sqrt(pairs) >= (critical + margin) * scatter) return pairs
  }
  return null
}

export function daysToDetect(gain: number, scatter: number): number | null {
  const pairs = pairsToDetect(gain, scatter)
  return pairs && Math.max(Math.ceil(pairs * PAIR_DAYS - 1e-9), TRIAL.fewestDays)
}

/** Sized for the low end of the range, unless that is under half the middle estimate and so hardly worth finding. */
export function planTrial(controller: ControllerVerdict, { shiftScatter }: Fit): TrialPlan | null {
  const range = decidingGain(controller)
  const { low, likely } = range
  if (!shiftScatter || likely <= 0) return null
  const [scatter, gain] = [100 * shiftScatter.share, Math.max(low, likely / 2)]
  return {
    controller: controller.name,
    scatter,
    pairs: shiftScatter.pairs,
    gain,
    days: daysToDetect(gain, scatter),
    daysAt: mapValues(range, (each) => daysToDetect(each, scatter)),
  }
}
