/** A record of 750,000 rows and 24 columns, in and out, as CSV and as a workbook. */
import { spawnSync } from 'node:child_process'
import { closeSync, openSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { range } from 'es-toolkit'
import { Random } from '#main/engine/numerics/random'
import { button } from '../e2e/console'
import { answerFileDialogs } from '../e2e/support'
import { CLI } from '../support/cli'
import { duration, freshDir, heading, report, timeOnce, withApp } from './harness'

function writeRecord(file, rows) {
  const random = Random.stream(rows, 'record')
  const descriptor = openSync(file, 'w')
  writeSync(descriptor, `time,${range(23).map((i) => `tag ${i}`)}\n`)
  for (let row = 0; row < rows; row++) {
    const stamp = new Date(Date.UTC(2024, 0, 1) + 20_000 * row).toISOString().slice(0, 19).replace('T', ' ')
    writeSync(descriptor, `${stamp},${range(23).map((i) => (20 * i + 100 + random.normal()).toFixed(3))}\n`)
  }
  closeSync(descriptor)
  return file
}

function reportUsage(name, milliseconds, { userCPUTime, systemCPUTime, maxRSS }) {
  report(
    name,
    duration(milliseconds),
    duration((userCPUTime + systemCPUTime) / 1000),
    `${(maxRSS / 1024).toFixed(0)} MB`,
  )
}

async function inTerminal(name, dir, ...args) {
  const atExit =
    'data:text/javascript,process.on("exit",()=>process.stderr.write("\\n"+JSON.stringify(process.resourceUsage())))'
  let ended
  const milliseconds = await timeOnce(() => {
    ended = spawnSync(process.execPath, ['--import', atExit, CLI, ...args, '--data-dir', dir], {
      encoding: 'utf8',
    })
  })
  if (ended.status !== 0) throw new Error(ended.stderr)
  reportUsage(name, milliseconds, JSON.parse(ended.stderr.split('\n').at(-1)))
}

/** The memory is the most that the main process, which holds the workers, has had so far. */
function inWizard(file) {
  return withApp(freshDir(), async ({ app, page }) => {
    const usage = () => app.evaluate(() => process.resourceUsage())
    async function step(name, work) {
      const before = await usage()
      const milliseconds = await timeOnce(work)
      const after = await usage()
      for (const key of ['userCPUTime', 'systemCPUTime']) after[key] -= before[key]
      reportUsage(name, milliseconds, after)
    }
    await answerFileDialogs(app, file)
    await page.evaluate(() => (location.hash = '/history/import'))
    await step("App: see the workbook's first lines", async () => {
      await button(page, 'Choose a file…').click()
      await page.getByRole('region', { name: 'first lines' }).waitFor()
    })
    await step('App: cancel reading it', async () => {
      await button(page, 'Cancel').click()
      await page.locator('progress').waitFor({ state: 'detached' })
    })
    await step("App: the wizard's preview of it", async () => {
      await button(page, /^Choose a/).click()
      await button(page, 'Import').waitFor()
    })
    await step('App: import it', async () => {
      await button(page, 'Import').click()
      await page.getByRole('heading', { name: /^Stored as run/ }).waitFor()
    })
  })
}

export async function records() {
  const dir = freshDir()
  const workbook = join(dir, 'record.xlsx')
  heading('750,000 rows of 24 columns', 'Time', 'Processor time', 'Peak memory')
  await inTerminal('Command line: import CSV', dir, 'import', writeRecord(join(dir, 'record.csv'), 750_000))
  await inTerminal('Command line: export a workbook', dir, 'export', '1', '--out', workbook)
  await inTerminal('Command line: import the workbook', dir, 'import', workbook)
  await inWizard(workbook)
}
