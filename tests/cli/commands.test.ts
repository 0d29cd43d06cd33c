/** The names and keys that scripts depend on, through the built command. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { setpoint, setpointJson } from '../support/cli'
import { scratchDir } from '../support/services'

test('simulate steps several tags and prints true values', async () => {
  const values = await setpointJson(
    scratchDir(),
    'simulate',
    'flotation-bank',
    '--set',
    'feed.rate=900',
    'feed.grade=1.17',
    '--set',
    'feed.p80=195',
    '--hours',
    '6',
  )
  expect(values['concentrate.grade']).toBeCloseTo(15.232223, 4)
  expect(values.profit).toBeCloseTo(66940.82, 1)
})

test('a learned policy file can be run, listed, verified and compared', async () => {
  const dir = scratchDir()
  const policy = join(dir, 'policy.json')
  expect(await setpointJson(dir, 'scenarios')).toContainEqual(
    expect.objectContaining({ id: 'variable-ore', plant: 'flotation-bank', title: 'Variable ore' }),
  )
  const learned = await setpointJson(
    dir,
    'learn',
    'flotation-bank',
    '--method',
    'q-learning',
    '--seed',
    '3',
    '--out',
    policy,
  )
  expect(learned.score).toBeGreaterThan(0.5)
  expect(learned.seconds).toBeGreaterThan(0)

  const run = await setpointJson(
    dir,
    'run',
    'variable-ore',
    '--controller',
    policy,
    '--seed',
    '2',
    '--hours',
    '5',
  )
  expect(run).toMatchObject({ run: 1, score: null })
  expect(await setpointJson(dir, 'history')).toMatchObject([{ run: 1, status: 'finished', hours: 5 }])
  expect(await setpointJson(dir, 'verify', '1')).toMatchObject({ identical: true })
  const { controllers } = await setpointJson(
    dir,
    'compare',
    'variable-ore',
    '--controllers',
    `fixed,${policy}`,
    '--seeds',
    '1-3',
    '--hours',
    '5',
  )
  expect(controllers.map(({ name }) => name)).toEqual(['fixed', policy])
  expect(controllers[1].profits[1]).toBeCloseTo(run.meanProfit, 6)
})

test.each([
  ['simulate flotation-bank --set froth.depth=70', /Froth depth of 70 is out of range: it takes 8 to 50 cm/],
  ['simulate flotation-bank --set xanthate=1', /Unknown tag "xanthate"/],
  ['simulate flotation-bank --set air=lots', /air: "lots" is not a number/],
  ['run variable-ore --controller DIR/damaged.json', /damaged.json is not valid JSON/],
  ['run variable-ore --controller DIR/missing.json', /missing.json: no such file/],
  ['run variable-ore --hours 9000', /at most a year/],
  ['compare variable-ore --seeds 9-1', /not a list of seeds/],
  ['learn flotation-bank --out DIR/nowhere/policy.json', /nowhere: no such file or folder/],
  ['learn flotation-bank --out DIR/setpoint.sqlite', /is the history itself/],
  ['study smne --out DIR', /is a folder/],
  ['verify 4', /no run 4/],
])('%s fails with a one-line cause', async (line, cause) => {
  const dir = scratchDir()
  writeFileSync(join(dir, 'damaged.json'), '{"format": 1,\n"name":')
  const { code, stdout, stderr } = await setpoint(
    dir,
    ...line.split(' ').map((word) => word.replace('DIR', dir)),
    '--json',
  )
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(cause)])
})
