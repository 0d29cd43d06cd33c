/** The npm scripts: `node scripts/run.js TASK [arguments]`. Each sets up what it needs first. */
import { join } from 'node:path'
import { mendGlobalGitInstall } from './git-install.js'
import { launch, openApp } from './launch.js'
import { fail, run } from './processes.js'
import { ensureBuild, ensureDisplay, ensureElectron, ensureNode, ROOT, tool } from './setup.js'

async function build() {
  const node = await ensureNode()
  await ensureBuild(node)
  return node
}

/** Runs a script on the new enough Node, with Electron and a display at hand. */
async function runWithApp(node, script, args) {
  await ensureElectron(node)
  const [program, ...rest] = [...(await ensureDisplay()), node, script, ...args]
  process.exitCode = await run(program, rest)
}

/** npm runs its scripts in the checkout, but the user's relative paths mean the folder that they typed in. */
const inUsersFolder = (task) => (args) => {
  process.chdir(process.env.INIT_CWD ?? '.')
  return task(args)
}

const tasks = {
  start: inUsersFolder(openApp),
  cli: inUsersFolder(launch),

  async prepare() {
    await mendGlobalGitInstall(await build())
  },

  async test(args) {
    await runWithApp(await build(), join(ROOT, 'scripts/test.js'), args)
  },

  async bench(args) {
    const node = await build()
    process.exitCode = await run(node, [tool('vite'), 'build', '--config', 'bench.config.ts'])
    if (process.exitCode === 0) await runWithApp(node, join(ROOT, 'out/bench/run.js'), args)
  },

  async package(args) {
    const node = await build()
    await ensureElectron(node)
    process.exitCode = await run(node, [join(ROOT, 'scripts/package.js'), ...args])
  },
}

const [task, ...args] = process.argv.slice(2)
await tasks[task](args).catch(({ message }) => fail(message))
