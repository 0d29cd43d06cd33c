/** What the benchmarks share: a scratch folder, the built command line, the real app, and the table of results. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { median } from 'es-toolkit'
import { launchApp } from '../e2e/support'
import { CLI } from '../support/cli'

const scratch = mkdtempSync(join(tmpdir(), 'setpoint-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

export const freshDir = () => mkdtempSync(join(scratch, 'data-'))

export function report(...cells) {
  console.log(`| ${cells.join(' | ')} |`)
}

export function heading(...titles) {
  console.log()
  report(...titles)
  report(...titles.map(() => '---'))
}

export function duration(milliseconds) {
  if (milliseconds === undefined) return '—'
  return milliseconds < 1000
    ? `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`
    : `${(milliseconds / 1000).toPrecision(3)} s`
}

export async function timeOnce(work) {
  const began = performance.now()
  await work()
  return performance.now() - began
}

/** The median of up to five tries, stopping once they have taken four seconds. */
export async function time(work) {
  const tries = []
  for (let spent = 0; tries.length < 5 && spent < 4000; spent += tries.at(-1))
    tries.push(await timeOnce(work))
  return median(tries)
}

/** A whole process, Node's start included. */
export function cli(dataDir, line) {
  const args = [CLI, ...line.split(' '), '--json', '--data-dir', dataDir]
  return JSON.parse(
    execFileSync(process.execPath, args, {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
      maxBuffer: 2 ** 28,
    }),
  )
}

/** `call` makes the call that a screen makes, from the window, and drops the result there. */
export async function withApp(dataDir, work) {
  const { app, page } = await launchApp(dataDir)
  page.setDefaultTimeout(120_000)
  await page.getByRole('heading', { name: 'Lessons' }).waitFor()
  async function call(name, input) {
    const error = await page.evaluate(
      async (args) => (await window.setpoint.call(...args, -1)).error,
      [name, input],
    )
    if (error) throw new Error(error)
  }
  try {
    return await work({ app, page, call })
  } finally {
    await app.close()
  }
}
