/**
 * Shares episodes between threads. A generation can take under a millisecond, which is too little to
 * pay for messages, so one thread posts trials in shared memory and every thread takes the next one free.
 * A trial's result depends only on the trial, so it does not matter who takes it, or how many help.
 */
import { chunk } from 'es-toolkit'
import type { Trial } from '../../../engine/learning/search/search'

const CAPACITY = 1024
/** Running counts of trials, and a flag. */
const [POSTED, TAKEN, FINISHED, CLOSED] = [0, 1, 2, 3]
/** A row holds the result, the seed, then the genome. */
const [RESULT, SEED, GENOME] = [0, 1, 2]
/** Milliseconds after which a waiting thread looks again at whether the board has closed. */
const PATIENCE = 50

export interface BoardMemory {
  counts: Int32Array
  rows: Float64Array
}

type Run = (trial: Trial) => number

export class TrialBoard {
  private readonly rows: Float64Array[]

  constructor(readonly memory: BoardMemory) {
    const width = memory.rows.length / CAPACITY
    this.rows = Array.from({ length: CAPACITY }, (_, i) => memory.rows.subarray(i * width, (i + 1) * width))
  }

  static open(genomeLength: number): TrialBoard {
    return new TrialBoard({
      counts: new Int32Array(new SharedArrayBuffer(4 * (CLOSED + 1))),
      rows: new Float64Array(new SharedArrayBuffer(8 * CAPACITY * (GENOME + genomeLength))),
    })
  }

  /** Posts the trials, works on them too, and blocks until all are done. */
  evaluate(trials: readonly Trial[], run: Run): number[] {
    const { counts } = this.memory
    return chunk(trials, CAPACITY).flatMap((batch) => {
      const first = Atomics.load(counts, POSTED)
      batch.forEach(({ genome, seed }, i) => {
        this.row(first + i).set(genome, GENOME)
        this.row(first + i)[SEED] = seed
      })
      Atomics.store(counts, POSTED, first + batch.length)
      Atomics.notify(counts, POSTED)
      this.work(run)
      for (let done; (done = Atomics.load(counts, FINISHED)) < first + batch.length;) {
        if (this.isClosed) throw new Error('A worker stopped in the middle of an episode')
        Atomics.wait(counts, FINISHED, done, PATIENCE)
      }
      return batch.map((_, i) => this.row(first + i)[RESULT])
    })
  }

  /** Takes trials as they are posted, until the board closes. */
  async help(run: Run): Promise<void> {
    while (!this.isClosed) await Atomics.waitAsync(this.memory.counts, POSTED, this.work(run), PATIENCE).value
  }

  close(): void {
    Atomics.store(this.memory.counts, CLOSED, 1)
    Atomics.notify(this.memory.counts, POSTED)
  }

  private get isClosed(): boolean {
    return Atomics.load(this.memory.counts, CLOSED) === 1
  }

  /** Until no trial is free. Returns how many have been taken, by anyone. */
  private work(run: Run): number {
    const { counts } = this.memory
    for (;;) {
      const ticket = Atomics.load(counts, TAKEN)
      if (ticket === Atomics.load(counts, POSTED)) return ticket
      if (Atomics.compareExchange(counts, TAKEN, ticket, ticket + 1) !== ticket) continue
      const row = this.row(ticket)
      row[RESULT] = run({ genome: row.subarray(GENOME), seed: row[SEED] })
      Atomics.add(counts, FINISHED, 1)
      Atomics.notify(counts, FINISHED)
    }
  }

  private row(ticket: number): Float64Array {
    return this.rows[ticket % CAPACITY]
  }
}
