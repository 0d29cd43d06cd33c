/** `npm test` runs every usual stage, even after one fails. `npm test -- STAGE [arguments]` runs one. */
import { fail, run } from './processes.js'
import { ROOT, tool } from './setup.js'

const playwright = tool('@playwright/test', 'playwright')
const USUAL = {
  format: [tool('prettier'), '--check', '--log-level', 'warn', '.'],
  lint: [tool('eslint'), '--max-warnings', '0', '.'],
  types: [tool('vue-tsc'), '--project', '.'],
  layers: [tool('dependency-cruiser', 'depcruise'), 'src-main', 'src-renderer', 'src-shared'],
  unused: [tool('knip')],
  unit: [tool('vitest'), 'run'],
  app: [playwright, 'test', '--project=app'],
  packaged: [playwright, 'test', '--project=packaged'],
}
/** The installs need the npm registry, and take a minute or more. */
const STAGES = { ...USUAL, installs: [playwright, 'test', '--project=installs'] }

const [chosen, ...args] = process.argv.slice(2)
if (chosen && !(chosen in STAGES))
  fail(`there is no stage "${chosen}". Try: ${Object.keys(STAGES).join(', ')}`)

const results = []
for (const name of chosen ? [chosen] : Object.keys(USUAL)) {
  console.log(`\n== ${name}`)
  const began = performance.now()
  const status = await run(process.execPath, [...STAGES[name], ...args], { cwd: ROOT })
  // The user's Ctrl+C ends more than the stage.
  if (status === 130 || status === 143) process.exit(status)
  results.push({ name, passed: status === 0, seconds: (performance.now() - began) / 1000 })
}

console.log()
for (const { name, passed, seconds } of results) {
  console.log(`${name.padEnd(10)}${passed ? 'ok    ' : 'FAILED'}${seconds.toFixed(0).padStart(5)} s`)
}
const failed = results.filter(({ passed }) => !passed).length
console.log(`stages: ${results.length - failed} passed, ${failed} failed`)
process.exitCode = failed ? 1 : 0
