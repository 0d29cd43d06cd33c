import { existsSync } from 'node:fs'
import envPaths from 'env-paths'
import { checkForDamage } from '../storage/database'
import { databaseFile, Store } from '../storage/store'
import type { Workers } from './workers'

export function defaultDataDir(): string {
  return envPaths('setpoint-trainer', { suffix: '' }).data
}

/** What every service needs. The app and the command line each make one. */
export class Services {
  private opened: Store | undefined

  constructor(
    readonly dataDir: string,
    readonly workers: Workers,
  ) {}

  /** Opened at first use, so that work which stores nothing needs no database. */
  get store(): Store {
    const file = databaseFile(this.dataDir)
    if (!this.opened && existsSync(file)) checkForDamage(file)
    return (this.opened ??= new Store(this.dataDir))
  }

  closeStore(): void {
    this.opened?.[Symbol.dispose]()
    this.opened = undefined
  }

  async close(): Promise<void> {
    await this.workers.close()
    this.closeStore()
  }
}
