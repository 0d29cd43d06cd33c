import type { BrowserWindow } from 'electron'
import type { z } from 'zod'
import type { Procedure, ProgressOf, ResultOf } from '#shared/ipc/procedure'
import type { Access, Post } from '../services/access/access'
import type { Job } from '../services/job'
import type { ControlRoom } from '../services/live/control-room'
import type { Services } from '../services/services'

export interface CallContext<Progress = never> {
  services: Services
  room: ControlRoom
  access: Access
  /** The window that called. */
  window: BrowserWindow
  post: Post
  job: Job<Progress>
}

/** Each file in handlers/ exports by default the handlers for one part of the contract. */
export type Handlers<Part extends Record<string, Procedure>> = {
  [Name in keyof Part]: (
    input: z.output<Part[Name]['input']>,
    context: CallContext<ProgressOf<Part[Name]>>,
  ) => ResultOf<Part[Name]> | Promise<ResultOf<Part[Name]>>
}
