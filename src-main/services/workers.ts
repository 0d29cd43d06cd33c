/** Runs tasks off the main thread. */
import { availableParallelism } from 'node:os'
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads'
import type { Piscina } from 'piscina'
import { DamageError } from '#shared/damage'
import { UserError } from '#shared/errors'
import { UNATTENDED } from './job'
import type { TaskInput, TaskJob, TaskName, TaskResult } from './tasks'

export interface Workers {
  readonly count: number
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    job?: TaskJob<Name>,
  ): Promise<TaskResult<Name>>
  close(): Promise<void>
}

export interface TaskMessage {
  name: TaskName
  input: unknown
  port: MessagePort
  cancelled: Int32Array
}

/** An error loses its class between threads, so a user's error travels as a result. */
export type TaskOutcome = { result: unknown } | { refusal: string; isDamage: boolean }

export class WorkerPool implements Workers {
  private pool: Promise<Piscina> | undefined

  constructor(
    private readonly entry: URL,
    readonly count = Math.min(availableParallelism(), 8),
  ) {}

  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    job: TaskJob<Name> = UNATTENDED,
  ): Promise<TaskResult<Name>> {
    job.signal.throwIfAborted()
    const { port1, port2 } = new MessageChannel()
    const cancelled = new Int32Array(new SharedArrayBuffer(4))
    const cancel = (): void => void Atomics.store(cancelled, 0, 1)
    const report = (update: unknown): void => job.progress(update as never)
    port1.on('message', report)
    job.signal.addEventListener('abort', cancel)
    try {
      const message: TaskMessage = { name, input, port: port2, cancelled }
      const outcome = (await (await this.start()).run(message, { transferList: [port2] })) as TaskOutcome
      for (let late; (late = receiveMessageOnPort(port1));) report(late.message)
      if ('refusal' in outcome) throw new (outcome.isDamage ? DamageError : UserError)(outcome.refusal)
      return outcome.result as TaskResult<Name>
    } finally {
      job.signal.removeEventListener('abort', cancel)
      port1.close()
    }
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy()
  }

  /** Threads start on demand. There are enough for a short task to get through while Learn, Compare and a study all run. */
  private start(): Promise<Piscina> {
    const options = {
      filename: this.entry.href,
      minThreads: 0,
      maxThreads: 3 * this.count + 2,
      idleTimeout: 60_000,
      // Left alone, V8 lets short-lived objects take nearly 200 MB a thread during a long import.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    }
    return (this.pool ??= import('piscina').then(({ Piscina }) => new Piscina(options)))
  }
}
