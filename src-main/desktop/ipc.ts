/** Binds the contract to its handlers. Every call is validated here, and held to the rules of who may have what. */
import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron'
import { throttle } from 'es-toolkit'
import { DamageError } from '#shared/damage'
import { messageOf, parseWith, UserError } from '#shared/errors'
import { calls, type Calls, type Reply } from '#shared/ipc/contract'
import type { Procedure } from '#shared/ipc/procedure'
import type { Access } from '../services/access/access'
import { explainFailure } from '../services/failures'
import type { ControlRoom } from '../services/live/control-room'
import type { Services } from '../services/services'
import { announceChanges } from './changes'
import type { Handlers } from './handler'
import accessHandlers from './handlers/access'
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
import { announceRoles, postOf, send } from './windows'

const PROGRESS_MS = 100

const ALL = {
  ...accessHandlers,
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

export function bindCalls(services: Services, room: ControlRoom, access: Access): void {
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
    const post = window && postOf(window)
    if (!procedure || !handler || !post) return { error: `There is no call named ${name}.` }
    const key = `${sender.id}:${id}`
    const cancellation = new AbortController()
    const progress = throttle((update: unknown) => {
      if (access.allows(post, name)) send(window, 'progress', { id, update })
    }, PROGRESS_MS)
    running.set(key, cancellation)
    try {
      const job = { signal: cancellation.signal, progress }
      const readInput = (): unknown => parseWith(procedure.input, input, 'That was refused')
      const work = (asked: unknown): unknown => handler(asked, { services, room, access, window, post, job })
      return { result: await access.answer(post, name, readInput, work) }
    } catch (error) {
      const explained = explainFailure(error)
      if (!(explained instanceof UserError)) console.error(`${name} failed:`, error)
      if (explained instanceof DamageError) send(window, 'damaged', explained.message)
      return { error: messageOf(explained) }
    } finally {
      progress.cancel()
      running.delete(key)
      announceRoles()
      announce()
    }
  }

  ipcMain.handle('call', answer)
  ipcMain.on('cancel', ({ sender }, id: number) => running.get(`${sender.id}:${id}`)?.abort())
}
