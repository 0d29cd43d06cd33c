/** The instructor's PIN. It has a file of its own, so that restoring a backup neither brings one nor removes one. */
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { Mutex } from 'es-toolkit'
import { z } from 'zod'
import { UserError } from '#shared/errors'
import { formatDuration } from '#shared/format'
import { readJsonFile } from '../../exchange/json-file'
import { writeJsonFile } from '../files'

const HASH_BYTES = 32
/** The last of these wrong tries in a row starts a wait, and each one after it doubles the wait. */
const TRIES = 5
const FIRST_WAIT_SECONDS = 60
const LONGEST_WAIT_SECONDS = 3600

const storedSchema = z.object({
  salt: z.hex(),
  hash: z.hex().length(2 * HASH_BYTES),
  wrongTries: z.int().min(0),
  /** Milliseconds since 1970. */
  lastTryAt: z.number(),
})
type StoredPin = z.infer<typeof storedSchema>

const derive = promisify<string, string, number, Buffer>(scrypt)

function hashOf(pin: string, salt: string): Promise<Buffer> {
  return derive(pin.normalize('NFKC'), salt, HASH_BYTES)
}

function waitAfter(wrongTries: number): number {
  if (wrongTries < TRIES) return 0
  return Math.min(FIRST_WAIT_SECONDS * 2 ** (wrongTries - TRIES), LONGEST_WAIT_SECONDS)
}

function waitText(seconds: number): string {
  return `Too many wrong tries. Try again in ${formatDuration(60 * Math.ceil(seconds / 60))}.`
}

export class Pin {
  private readonly file: string
  /** Tries are taken one at a time, so that each is counted. */
  private readonly turn = new Mutex()

  constructor(dataDir: string) {
    this.file = join(dataDir, 'instructor-pin.json')
  }

  get isSet(): boolean {
    return existsSync(this.file)
  }

  async set(pin: string | null): Promise<void> {
    if (pin === null) return rm(this.file, { force: true })
    const salt = randomBytes(16).toString('hex')
    await this.write({ salt, hash: (await hashOf(pin, salt)).toString('hex'), wrongTries: 0, lastTryAt: 0 })
  }

  /** Rejects unless it is the PIN. */
  async check(tried: string): Promise<void> {
    await this.turn.acquire()
    try {
      await this.countTry(tried)
    } finally {
      this.turn.release()
    }
  }

  private async countTry(tried: string): Promise<void> {
    const stored = this.read()
    const now = Date.now()
    // A clock that has been put back must not make the wait longer.
    const wait = waitAfter(stored.wrongTries) - Math.abs(now - stored.lastTryAt) / 1000
    if (wait > 0) throw new UserError(waitText(wait))
    const isRight = timingSafeEqual(await hashOf(tried, stored.salt), Buffer.from(stored.hash, 'hex'))
    // The right PIN must work on a full disk, since it is needed to free space.
    if (isRight && stored.wrongTries === 0) return
    const wrongTries = isRight ? 0 : stored.wrongTries + 1
    await this.write({ ...stored, wrongTries, lastTryAt: now })
    if (isRight) return
    const left = TRIES - wrongTries
    const next = left > 0 ? `Tries left before a wait: ${left}.` : waitText(waitAfter(wrongTries))
    throw new UserError(`That is not the PIN. ${next}`)
  }

  private read(): StoredPin {
    try {
      return storedSchema.parse(readJsonFile(this.file))
    } catch {
      throw new UserError(`${this.file} cannot be read. Delete it, and set the PIN again.`)
    }
  }

  private write(stored: StoredPin): Promise<void> {
    return writeJsonFile(this.file, stored)
  }
}
