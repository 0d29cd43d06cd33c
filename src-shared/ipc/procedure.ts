import type { z } from 'zod'
import type { StoreTopic } from '../store-topics'

export interface Procedure<Input extends z.ZodType = z.ZodType, Result = unknown, Progress = unknown> {
  /** The main process validates every call against this. */
  input: Input
  /** When one of these changes, every window that shows this call's result asks again. */
  reads: readonly StoreTopic[]
  /** Never set: it only carries the types. */
  types?: { result: Result; progress: Progress }
}

/** Declares a call: `procedure<Result, Progress>()(inputSchema, { reads })`. Any call can report progress and be cancelled. */
export function procedure<Result = void, Progress = never>() {
  return <Input extends z.ZodType>(
    input: Input,
    { reads = [] }: Partial<Pick<Procedure, 'reads'>> = {},
  ): Procedure<Input, Result, Progress> => ({ input, reads })
}

export type ResultOf<P extends Procedure> = NonNullable<P['types']>['result']
export type ProgressOf<P extends Procedure> = NonNullable<P['types']>['progress']
