import { Presets, SingleBar } from 'cli-progress'
import { estimateTimeLeft } from '#shared/time-left'
import type { Context } from './command'

const BAR = {
  format: '{bar} {percentage} %  {stage}  {timeLeft}',
  clearOnComplete: true,
  noTTYOutput: true,
  notTTYSchedule: 2000,
  linewrap: true,
}

/** Draws the work's progress on stderr. The first Ctrl+C cancels the work, and a second ends the process. */
export async function withTerminalJob<Result>(
  work: (job: Context['job']) => Result | Promise<Result>,
): Promise<Result> {
  const cancellation = new AbortController()
  const cancel = (): void => cancellation.abort()
  const bar = new SingleBar(BAR, Presets.shades_classic)
  const estimate = estimateTimeLeft()
  const progress: Context['job']['progress'] = (update) => {
    const { done, stage } = typeof update === 'number' ? { done: update, stage: '' } : update
    const timeLeft = estimate(done)
    if (bar.isActive) bar.update(1000 * done, { stage, timeLeft })
    // Work that is over before it can be estimated needs no bar.
    else if (timeLeft && done < 1) bar.start(1000, 1000 * done, { stage, timeLeft })
  }
  process.once('SIGINT', cancel)
  try {
    return await work({ signal: cancellation.signal, progress })
  } finally {
    bar.stop()
    process.off('SIGINT', cancel)
  }
}
