/** Runs tasks off the main thread. A task is the default export of a file named `NAME.task.ts` under services/. */
import { availableParallelism } from 'node:os'
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads'
import type { Piscina } from 'piscina'
import { DamageError } from '#shared/damage'
import { UserError } from '#shared/errors'
import { UNATTENDED, type Job } from './job'

export interface TaskContext<Progress = never> {
  progress(update: Progress): void
  /** Tasks stop by themselves, so that they can tidy up or keep their best result so far. */
  isCancelled(): boolean
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- stands for any task's own types
export type Task = (input: any, context: TaskContext<any>) => unknown
type ProgressOf<T extends Task> = Parameters<T>[1] extends TaskContext<infer Progress> ? Progress : never

export interface Workers {
  readonly count: number
  run<T extends Task>(
    name: string,
    input: Parameters<T>[0],
    job?: Job<ProgressOf<T>>,
  ): Promise<Awaited<ReturnType<T>>>
  close(): Promise<void>
}

export interface TaskMessage {
  name: string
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

  async run<T extends Task>(
    name: string,
    input: Parameters<T>[0],
    job: Job<ProgressOf<T>> = UNATTENDED,
  ): Promise<Awaited<ReturnType<T>>> {
    job.signal.throwIfAborted()
    const { port1, port2 } = new MessageChannel()
    const cancelled = new Int32Array(new SharedArrayBuffer(4))
    const cancel = (): void => void Atomics.store(cancelled, 0, 1)
    port1.on('message', (update: ProgressOf<T>) => job.progress(update))
    job.signal.addEventListener('abort', cancel)
    try {
      const message: TaskMessage = { name, input, port: port2, cancelled }
      const outcome = (await (await this.start()).run(message, { transferList: [port2] })) as TaskOutcome
      for (let late; (late = receiveMessageOnPort(port1));) job.progress(late.message as ProgressOf<T>)
      if ('refusal' in outcome) throw new (outcome.isDamage ? DamageError : UserError)(outcome.refusal)
      return outcome.result as Awaited<ReturnType<T>>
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
