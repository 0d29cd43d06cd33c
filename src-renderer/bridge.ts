/** Typed calls to the main process. */
import { cloneDeep } from 'es-toolkit'
import type { z } from 'zod'
import type { Bridge, Calls } from '#shared/ipc/contract'
import type { ProgressOf, ResultOf } from '#shared/ipc/procedure'

declare global {
  interface Window {
    setpoint: Bridge
  }
}

export type CallName = keyof Calls
export type InputOf<Name extends CallName> = z.input<Calls[Name]['input']>
export type Result<Name extends CallName> = ResultOf<Calls[Name]>
export type Progress<Name extends CallName> = ProgressOf<Calls[Name]>

interface CallOptions<Update> {
  onProgress?(update: Update): void
  signal?: AbortSignal
}

const waiting = new Map<number, CallOptions<unknown>>()
let lastId = 0

export const listen: Bridge['listen'] = (name, listener) => window.setpoint.listen(name, listener)

listen('progress', ({ id, update }) => waiting.get(id)?.onProgress?.(update))

/** Rejects with a message that is fit to show. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input, options = {}]: undefined extends InputOf<Name>
    ? [InputOf<Name>?, CallOptions<Progress<Name>>?]
    : [InputOf<Name>, CallOptions<Progress<Name>>?]
): Promise<Result<Name>> {
  const id = ++lastId
  waiting.set(id, options)
  options.signal?.addEventListener('abort', () => window.setpoint.cancel(id))
  // Vue's proxies cannot cross to another process.
  const reply = await window.setpoint.call(name, cloneDeep(input), id).finally(() => waiting.delete(id))
  if ('error' in reply) throw new Error(reply.error)
  return reply.result as Result<Name>
}
