import { join } from 'node:path'
import { app, BrowserWindow } from 'electron'
import type { Messages } from '#shared/ipc/contract'

const OUT = join(app.getAppPath(), 'out')

let instructor: BrowserWindow | undefined

function openWindow(route: string, width: number, height: number): BrowserWindow {
  const window = new BrowserWindow({
    width,
    height,
    minWidth: Math.min(width, 1100),
    minHeight: 640,
    backgroundColor: '#d5d8db',
    webPreferences: {
      preload: join(OUT, 'preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  void window.loadFile(join(OUT, 'renderer/index.html'), { hash: route })
  return window
}

export function openMainWindow(): void {
  openWindow('/', 1366, 768).on('closed', () => app.quit())
}

export function openInstructorWindow(): void {
  if (instructor && !instructor.isDestroyed()) instructor.focus()
  else instructor = openWindow('/instructor', 1180, 740)
}

export function send<Name extends keyof Messages>(
  window: BrowserWindow,
  name: Name,
  message: Messages[Name],
): void {
  if (!window.isDestroyed()) window.webContents.send(name, message)
}

export function broadcast<Name extends keyof Messages>(name: Name, message: Messages[Name]): void {
  for (const window of BrowserWindow.getAllWindows()) send(window, name, message)
}
