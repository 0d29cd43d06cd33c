import { join } from 'node:path'
import { app, BrowserWindow } from 'electron'
import { isEqual } from 'es-toolkit'
import { calls, type Messages } from '#shared/ipc/contract'
import type { Clearance } from '#shared/roles'
import icon from '../../resources/icons/icon.png?asset'
import type { Access, Post } from '../services/access/access'
import { placementOf, rememberPlacement } from './placement'

const OUT = join(app.getAppPath(), 'out')
const WINDOWS = {
  main: { title: app.name, route: '/', width: 1366, height: 768 },
  instructor: { title: `Instructor – ${app.name}`, route: '/instructor', width: 1180, height: 740 },
}

const opened = new Map<Post, BrowserWindow>()
/** What each window was last told of its role. */
const told = new WeakMap<BrowserWindow, Clearance>()
let access: Access

/** Everything that is sent to a window passes through this. Call it before any is opened. */
export function guardWindows(guard: Access): void {
  access = guard
}

export function postOf(window: BrowserWindow): Post | undefined {
  return [...opened].find(([, each]) => each === window)?.[0]
}

function open(name: Post): BrowserWindow {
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
    access.lock(name)
    if (name === 'main') app.quit()
  })
  // The shift lives in the main process, so a window that crashed can pick it up again.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (['crashed', 'killed', 'oom'].includes(reason)) setImmediate(() => window.reload())
  })
  void window.loadFile(join(OUT, 'renderer/index.html'), { hash: route })
  opened.set(name, window)
  access.enter(name)
  return window
}

/** Opens the window, or brings it to the front. */
function show(name: Post): BrowserWindow {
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
  const post = postOf(window)
  if (post && !window.isDestroyed() && !window.webContents.isCrashed())
    window.webContents.send(name, access.screen(post, name, message))
}

/** Tells each window whose role has changed, and has it ask again for all that it shows. */
export function announceRoles(): void {
  for (const [post, window] of opened) {
    const [before, now] = [told.get(window), access.clearanceOf(post)]
    if (isEqual(before, now)) continue
    told.set(window, now)
    send(window, 'clearance', now)
    if (before && before.role !== now.role) send(window, 'stale', Object.keys(calls))
  }
}

export function broadcast<Name extends keyof Messages>(name: Name, message: Messages[Name]): void {
  for (const window of opened.values()) send(window, name, message)
}
