import envPaths from 'env-paths'
import { prepareDataDir } from '../storage/gate'
import { Store } from '../storage/store'
import { refuseOwnDatabase } from '../storage/store-files'
import { Workspace } from '../storage/workspace'
import type { Workers } from './workers'

export { prepareDataDir }

export function defaultDataDir(): string {
  return envPaths('setpoint-trainer', { suffix: '' }).data
}

/** What every service needs. The app and the command line each make one. */
export class Services {
  private opened: Store | undefined
  private readonly workspaces = new Set<Workspace>()

  constructor(
    readonly dataDir: string,
    readonly workers: Workers,
  ) {}

  /** Opened at first use, so that work which stores nothing needs no database. */
  get store(): Store {
    return (this.opened ??= new Store(this.dataDir, { check: true }))
  }

  /** The store, without opening it. */
  get openedStore(): Store | undefined {
    return this.opened
  }

  /** Runs a long job whose half-made files must not outlast it, however it ends. */
  async inWorkspace<Result>(job: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    prepareDataDir(this.dataDir)
    using workspace = new Workspace(this.dataDir)
    this.workspaces.add(workspace)
    try {
      return await job(workspace)
    } finally {
      this.workspaces.delete(workspace)
    }
  }

  /** The same, for a job that writes one of the user's files. */
  writing<Result>(file: string, job: () => Promise<Result>): Promise<Result> {
    return this.inWorkspace((workspace) => {
      refuseOwnDatabase(this.dataDir, file)
      workspace.adopt(file)
      return job()
    })
  }

  /** Removes the half-made files of the jobs that are running, because the process is about to end. */
  abandonJobs(): void {
    for (const workspace of this.workspaces) workspace[Symbol.dispose]()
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
