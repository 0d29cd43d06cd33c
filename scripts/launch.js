/** What `setpoint` does with its arguments: runs a command, or opens the app. */
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { run, say } from './processes.js'
import { ensureBuild, ensureElectron, ensureNode, hasDisplay, IS_ROOT_USER, ROOT } from './setup.js'

const CLI = join(ROOT, 'out', 'main', 'cli.js')

/** `setpoint` alone opens the app, and so does `setpoint --data-dir DIR`. */
export function launch(args) {
  const opensApp = /^(--data-dir[=\0][^\0]+)?$/.test(args.join('\0'))
  return opensApp ? openApp(args) : runCommand(args)
}

export async function openApp(args) {
  if (!hasDisplay()) {
    say('there is no display for the app to open on. Here is `setpoint compare variable-ore` instead.')
    return runCommand(['compare', 'variable-ore', ...args])
  }
  const node = await ensureNode()
  await ensureBuild(node)
  const electron = await ensureElectron(node)
  // Chromium refuses to run its sandbox as root.
  process.exitCode = await run(electron, [ROOT, ...(IS_ROOT_USER ? ['--no-sandbox'] : []), ...args])
}

async function runCommand(args) {
  const node = await ensureNode()
  await ensureBuild(node)
  if (node === process.execPath) {
    process.argv = [node, CLI, ...args]
    await import(pathToFileURL(CLI))
  } else {
    process.exitCode = await run(node, [CLI, ...args])
  }
}
