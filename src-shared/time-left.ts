import { formatDuration } from './format'

/** Estimates `12 s left` from the share done. A share that falls begins a new stage. Empty until it can tell. */
export function estimateTimeLeft(): (done: number) => string {
  let origin = { at: 0, done: Infinity }
  let last = Infinity
  return (done) => {
    const now = performance.now()
    if (done < last) origin = { at: now, done }
    last = done
    const [seconds, gained] = [(now - origin.at) / 1000, done - origin.done]
    return gained > 0 && seconds > 0.5
      ? `${formatDuration(Math.ceil((seconds * (1 - done)) / gained))} left`
      : ''
  }
}
