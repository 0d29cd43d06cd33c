/** What every command shares: its options, its services, and how it reports. */
import { InvalidArgumentError, type Command } from 'commander'
import type { Job } from '../services/job'
import type { Services } from '../services/services'

export interface Output {
  /** Printed under `--json`. */
  json: unknown
  /** Printed otherwise. */
  text: string
}

export interface Context {
  services: Services
  /** A job that draws a progress bar on stderr, and that Ctrl+C cancels. Progress is a share, or has one as `done`. */
  job: Job<number | { done: number; stage: string }>
}

/** Wraps a command's work as its commander action. The work gets the arguments, then the options. Null: it has printed as it went. */
export type Act = <Args extends unknown[]>(
  work: (context: Context, ...args: Args) => Output | Promise<Output | null>,
) => (...args: unknown[]) => Promise<void>

/** Each file in commands/ exports one of these by default, for commands.ts to list. Services load inside the work, to keep start-up short. */
export type AddCommands = (program: Command, act: Act) => void

export function parseNumber(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text)
  if (!Number.isFinite(value)) throw new InvalidArgumentError('It is not a number.')
  return value
}

export function parseWhole(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('It is not a whole number.')
  return Number(text)
}

/** Gathers the items of a comma-separated option, which may be repeated. */
export function parseList(text: string, earlier: string[] = []): string[] {
  return [...earlier, text]
    .join()
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean)
}

/** Gathers repeated `NAME=VALUE` options. */
export function collectPair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? []
  if (name === undefined) throw new InvalidArgumentError('Write it as NAME=VALUE.')
  return { ...earlier, [name.trim()]: value.trim() }
}
