import type { ImportSource } from '#shared/run'

/**
 * Formats seconds into an import as the plant's own clock, in as much detail as a span of that many
 * seconds needs. Undefined where the run has only elapsed time.
 */
export function plantClock(source: ImportSource | null, span = 0): ((seconds: number) => string) | undefined {
  if (!source?.start) return undefined
  // Read as UTC, so that this computer's time zone cannot move it.
  const start = Date.parse(`${source.start.slice(0, 19)}Z`)
  const [from, to] =
    span === 0 ? [0, 19] : span > 5 * 86_400 ? [5, 10] : span > 86_400 ? [5, 16] : [11, span > 300 ? 16 : 19]
  return (seconds) => new Date(start + 1000 * seconds).toISOString().slice(from, to).replace('T', ' ')
}
