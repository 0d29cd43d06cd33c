import { join } from 'node:path'
import { app, BrowserWindow } from 'electron'
import type { Messages } from '#shared/ipc/contract'
import icon from '../../resources/icons/icon.png?asset'
import { placementOf, rememberPlacement } from './placement'

const OUT = join(app.getAppPath(), 'out')
const WINDOWS = {
  main: { title: app.name, route: '/', width: 1366, height: 768 },
  instructor: { title: `Instructor – ${app.name}`, route: '/instructor', width: 1180, height: 740 },
}
type WindowName = keyof typeof WINDOWS

const opened = new Map<WindowName, BrowserWindow>()

function open(name: WindowName): BrowserWindow {
  const { title, route, ...size } = WINDOWS[name]
  const { bounds, maximised } = placementOf(name, size)
  const window = new BrowserWindow({
    ...bounds,
    title,
    icon,
    minWidth: Math.min(bounds.width, 1100),
    minHeight: Math.min(bounds.height, 640),
    backgroundColor: '#d5d8db',
    webPreferences: { preload: join(OUT, 'preload/preload.cjs'), sandbox: true, contextIsolation: true },
  })
  if (maximised) window.maximize()
  rememberPlacement(name, window)
  window.on('page-title-updated', (event) => event.preventDefault())
  window.on('closed', () => {
    opened.delete(name)
    if (name === 'main') app.quit()
  })
  // The shift lives in the main process, so a window that crashed can pick it up again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (['crashed', 'killed', 'oom'].includes(reason)) setImmediate(() => window.reload())
  })
  void window.loadFile(join(OUT, 'renderer/index.html'), { hash: route })
  opened.set(name, window)
  return window
}

/** Opens the window, or brings it to the front. */
function show(name: WindowName): BrowserWindow {
  const window = opened.get(name) ?? open(name)
  if (window.isMinimized()) window.restore()
  window.focus()
  return window
}

export function showMainWindow(): BrowserWindow {
  return show('main')
}

export function openInstructorWindow(): void {
  show('instructor')
}

export function send<Name extends keyof Messages>(
  window: BrowserWindow,
  name: Name,
  message: Messages[Name],
): void {
  if (!window.isDestroyed() && !window.webContents.isCrashed()) window.webContents.send(name, message)
}

export function broadcast<Name extends keyof Messages>(name: Name, message: Messages[Name]): void {
  for (const window of opened.values()) send(window, name, message)
}
