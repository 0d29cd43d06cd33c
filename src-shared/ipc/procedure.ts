import type { z } from 'zod'

export interface Procedure<Input extends z.ZodType = z.ZodType, Result = unknown, Progress = unknown> {
  /** The main process validates every call against this. */
  input: Input
  /** Never set: it only carries the types. */
  types?: { result: Result; progress: Progress }
}

/** Declares a call: `procedure<Result, Progress>()(inputSchema)`. Any call can report progress and be cancelled. */
export function procedure<Result = void, Progress = never>() {
  return <Input extends z.ZodType>(input: Input): Procedure<Input, Result, Progress> => ({ input })
}

export type ResultOf<P extends Procedure> = NonNullable<P['types']>['result']
export type ProgressOf<P extends Procedure> = NonNullable<P['types']>['progress']
