/** Binds the contract to its handlers. Every call is validated here. */
import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron'
import { throttle } from 'es-toolkit'
import { DamageError } from '#shared/damage'
import { messageOf, parseWith, UserError } from '#shared/errors'
import { calls, type Calls, type Reply } from '#shared/ipc/contract'
import type { Procedure } from '#shared/ipc/procedure'
import { explainFailure } from '../services/failures'
import type { ControlRoom } from '../services/live/control-room'
import type { Services } from '../services/services'
import { announceChanges } from './changes'
import type { Handlers } from './handler'
import browsing from './handlers/browsing'
import catalogue from './handlers/catalogue'
import exchange from './handlers/exchange'
import history from './handlers/history'
import learning from './handlers/learning'
import live from './handlers/live'
import plants from './handlers/plants'
import records from './handlers/records'
import store from './handlers/store'
import training from './handlers/training'
import { send } from './windows'

const PROGRESS_MS = 100

const ALL = {
  ...browsing,
  ...catalogue,
  ...exchange,
  ...history,
  ...learning,
  ...live,
  ...plants,
  ...records,
  ...store,
  ...training,
} satisfies Handlers<Calls>
const handlers = new Map(Object.entries(ALL as Handlers<Record<string, Procedure>>))
const procedures = new Map<string, Procedure>(Object.entries(calls))

export function bindCalls(services: Services, room: ControlRoom): void {
  const running = new Map<string, AbortController>()
  const announce = announceChanges(services)

  async function answer(
    { sender }: IpcMainInvokeEvent,
    name: string,
    input: unknown,
    id: number,
  ): Promise<Reply> {
    const [procedure, handler, window] = [
      procedures.get(name),
      handlers.get(name),
      BrowserWindow.fromWebContents(sender),
    ]
    if (!procedure || !handler || !window) return { error: `There is no call named ${name}.` }
    const key = `${sender.id}:${id}`
    const cancellation = new AbortController()
    const progress = throttle((update: unknown) => send(window, 'progress', { id, update }), PROGRESS_MS)
    running.set(key, cancellation)
    try {
      const job = { signal: cancellation.signal, progress }
      return {
        result: await handler(parseWith(procedure.input, input, 'That was refused'), {
          services,
          room,
          window,
          job,
        }),
      }
    } catch (error) {
      const explained = explainFailure(error)
      if (!(explained instanceof UserError)) console.error(`${name} failed:`, error)
      if (explained instanceof DamageError) send(window, 'damaged', explained.message)
      return { error: messageOf(explained) }
    } finally {
      progress.cancel()
      running.delete(key)
      announce()
    }
  }

  ipcMain.handle('call', answer)
  ipcMain.on('cancel', ({ sender }, id: number) => running.get(`${sender.id}:${id}`)?.abort())
}
