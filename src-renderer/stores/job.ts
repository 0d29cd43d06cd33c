import { reactive, shallowRef } from 'vue'
import { messageOf } from '#shared/errors'
import { call, type CallName, type InputOf, type Progress, type Result } from '../bridge'
import { useNotices } from './notices'

export interface CallJob<Name extends CallName> {
  running: boolean
  cancelling: boolean
  progress: Progress<Name> | null
  result: Result<Name> | null
  error: string | null
  /** Resolves to null if the call failed or was cancelled. */
  run(input: InputOf<Name>): Promise<Result<Name> | null>
  cancel(): void
}

/** One long call, with its progress, result and failure as state. Made outside a component, it outlives the screen. */
export function useJob<Name extends CallName>(name: Name): CallJob<Name> {
  let cancellation = new AbortController()
  const progress = shallowRef<Progress<Name> | null>(null)
  const result = shallowRef<Result<Name> | null>(null)
  const job = reactive({
    running: false,
    cancelling: false,
    progress,
    result,
    error: null,
    run,
    cancel,
  }) as CallJob<Name>

  async function run(input: InputOf<Name>): Promise<Result<Name> | null> {
    cancellation.abort()
    useNotices().dismissFailures()
    const { signal } = (cancellation = new AbortController())
    const isLatest = (): boolean => signal === cancellation.signal
    Object.assign(job, {
      running: true,
      cancelling: false,
      progress: null,
      result: null,
      error: null,
    })
    try {
      const onProgress = (update: Progress<Name>): void => {
        if (isLatest()) progress.value = update
      }
      const outcome = await call(name, ...([input, { signal, onProgress }] as never))
      return isLatest() ? (result.value = outcome) : null
    } catch (error) {
      if (!signal.aborted) job.error = messageOf(error)
      return null
    } finally {
      if (isLatest()) job.running = false
    }
  }

  function cancel(): void {
    job.cancelling = true
    cancellation.abort()
  }

  return job
}
