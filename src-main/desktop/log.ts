/** The log file: each start, and every unexpected error of any process. */
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs'
import { release } from 'node:os'
import { join } from 'node:path'
import { format } from 'node:util'
import { app } from 'electron'

const MOST_BYTES = 1_000_000

/** From here on, whatever goes to `console.error` is also logged. Returns the log's path. */
export function startLog(dataDir: string): string {
  const folder = join(dataDir, 'logs')
  const file = join(folder, 'setpoint.log')

  function write(level: 'info' | 'error', ...parts: unknown[]): void {
    try {
      mkdirSync(folder, { recursive: true })
      appendFileSync(file, `${new Date().toISOString()} ${level} ${format(...parts)}\n`)
      if (statSync(file).size > MOST_BYTES) renameSync(file, join(folder, 'setpoint.old.log'))
    } catch {
      // A full disk must not hide the error that was being reported.
    }
  }

  const print = console.error
  console.error = (...parts: unknown[]): void => {
    print(...parts)
    write('error', ...parts)
  }
  process.on('uncaughtExceptionMonitor', (error) => write('error', error))
  process.on('unhandledRejection', (reason) => console.error(reason))
  app.on('render-process-gone', (_event, _contents, { reason }) =>
    console.error(`A window stopped: ${reason}`),
  )
  app.on('web-contents-created', (_event, contents) => {
    contents.on('console-message', ({ level, message }) => {
      if (level === 'error') write('error', `In a window: ${message}`)
    })
  })

  const system = `Electron ${process.versions.electron}, ${process.platform} ${release()}`
  write('info', `${app.name} ${app.getVersion()} started on ${system}`)
  return file
}
