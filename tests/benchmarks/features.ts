/** Every feature through the command line and through the app, at its usual size and at ten times that. */
import { join } from 'node:path'
import { range } from 'es-toolkit'
import { answerFileDialogs } from '../e2e/support'
import { cli, duration, freshDir, heading, report, time, withApp } from './harness'

const CONTROLLERS = ['fixed', 'intelligent', 'q-learning', 'true-ore']

const storedRun = (dir, hours) =>
  cli(dir, `run variable-ore --seed 43 --shadow q-learning --hours ${hours}`).run

function learning(plant, method, setting, size, dir) {
  return {
    line: `learn ${plant} --method ${method} --seed 47 --${setting} ${size} --out ${join(dir, 'policy.json')}`,
    call: ['learn.run', { plant, method, seed: 47, [setting]: size }],
  }
}

function exporting(hours, dir) {
  const [run, file] = [storedRun(dir, hours), join(dir, 'run.csv')]
  return { line: `export ${run} --out ${file}`, call: ['export.run', { run, part: {} }], file }
}

/** Each prepares its input at a scale of 1 or 10, and gives its command line and its call. */
const FEATURES = {
  'Step test: 6 h, 60 h': (scale) => ({ line: `simulate flotation-bank --set air=1.6 --hours ${6 * scale}` }),
  'Run and store a shift: 12 h, 120 h': (scale, dir) => ({
    line: `run variable-ore --controller q-learning --shadow fixed --seed 43 --hours ${12 * scale}`,
    call: ['runs.whatIf', { run: storedRun(dir, 12 * scale), controller: 'q-learning' }],
  }),
  'Compare four controllers over 24 h: 20, 200 seeds': (scale) => ({
    line: `compare variable-ore --controllers ${CONTROLLERS} --hours 24 --seeds 301-${300 + 20 * scale}`,
    call: [
      'compare.run',
      { scenario: 'variable-ore', controllers: CONTROLLERS, hours: 24, seeds: range(301, 301 + 20 * scale) },
    ],
  }),
  'Q-learning with its check: 10 d, 100 d': (scale, dir) =>
    learning('flotation-bank', 'q-learning', 'days', 10 * scale, dir),
  'SMNE with its check: 30,000, 300,000 episodes': (scale, dir) =>
    learning('bioreactor', 'smne', 'evaluations', 30_000 * scale, dir),
  'Run and score a lesson, or open its debrief: 12 h, 120 h': (scale, dir) => {
    const line = `run first-shift --seed 43 --hours ${12 * scale}`
    return { line, call: ['debrief.open', cli(dir, line).run] }
  },
  'Verify: 12 h, 120 h': (scale, dir) => {
    const run = storedRun(dir, 12 * scale)
    return { line: `verify ${run}`, call: ['runs.verify', run] }
  },
  'Export as CSV: 12 h, 120 h': (scale, dir) => exporting(12 * scale, dir),
  'Back up and restore: 3 d, 30 d of runs': (scale, dir) => {
    const file = join(dir, 'backup.sqlite')
    storedRun(dir, 72 * scale)
    return {
      line: [`backup --out ${file}`, `restore ${file}`],
      call: [['store.backUp'], ['store.restore']],
      file,
    }
  },
  'The Q-learning study': (scale, dir) => {
    const file = join(dir, 'report.html')
    return scale > 1
      ? {}
      : { line: `study q-learning --out ${file}`, call: ['studies.run', { study: 'q-learning' }], file }
  },
}

async function timeBothWays(prepare, scale) {
  const dir = freshDir()
  const { line, call: calls, file } = prepare(scale, dir)
  const inTerminal = line && (await time(() => [line].flat().forEach((each) => cli(dir, each))))
  const inApp =
    calls &&
    (await withApp(dir, async ({ app, call }) => {
      await answerFileDialogs(app, file)
      return time(async () => {
        for (const [name, input] of Array.isArray(calls[0]) ? calls : [calls]) await call(name, input)
      })
    }))
  return [inTerminal, inApp]
}

export async function features({ only = '' }) {
  heading('Feature', 'Command line', 'App', 'Command line, ten times', 'App, ten times')
  for (const [name, prepare] of Object.entries(FEATURES)) {
    if (!name.toLowerCase().includes(only.toLowerCase())) continue
    report(name, ...[...(await timeBothWays(prepare, 1)), ...(await timeBothWays(prepare, 10))].map(duration))
  }
}

/** The paper's whole experiment, which takes minutes. */
export function studies() {
  heading('The SMNE study', 'Command line')
  for (const variant of ['plain', 'harsh']) {
    const dir = freshDir()
    const began = performance.now()
    cli(dir, `study smne --choose variant=${variant} --out ${join(dir, 'report.html')}`)
    report(variant, duration(performance.now() - began))
  }
}
