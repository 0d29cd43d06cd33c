import { Presets, SingleBar } from 'cli-progress'
import type { Context } from './command'

const BAR = {
  format: '{bar} {percentage} %  {eta_formatted} left  {stage}',
  clearOnComplete: true,
  noTTYOutput: true,
  notTTYSchedule: 5000,
  etaBuffer: 100,
  linewrap: true,
}

/** Draws the work's progress on stderr. The first Ctrl+C cancels the work, and a second ends the process. */
export async function withTerminalJob<Result>(
  work: (job: Context['job']) => Result | Promise<Result>,
): Promise<Result> {
  const cancellation = new AbortController()
  const cancel = (): void => cancellation.abort()
  const bar = new SingleBar(BAR, Presets.shades_classic)
  const began = performance.now()
  const progress: Context['job']['progress'] = (update) => {
    const { done, stage } = typeof update === 'number' ? { done: update, stage: '' } : update
    // Quick work needs no bar.
    if (!bar.isActive && performance.now() - began > 1000) bar.start(1000, 1000 * done, { stage })
    if (bar.isActive) bar.update(1000 * done, { stage })
  }
  process.once('SIGINT', cancel)
  try {
    return await work({ signal: cancellation.signal, progress })
  } finally {
    bar.stop()
    process.off('SIGINT', cancel)
  }
}
