import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { calibrate } from '#main/services/calibration/calibrate'
import { setpoint, setpointJson } from '../support/cli'
import { scratchDir, testServices } from '../support/services'
import { csvOf } from './support'
import { toyRecord } from './toy-rougher'

async function imported(dir, record, ...options) {
  const file = join(dir, 'record.csv')
  writeFileSync(file, csvOf(record))
  return (await setpointJson(dir, 'import', file, ...options)).run
}

test('calibrate writes a site that other commands take, and it can be cancelled', async () => {
  const dir = scratchDir()
  const out = join(dir, 'fitted.json')
  const run = await imported(dir, toyRecord(3, 1), '--plant', 'flotation-bank')
  const result = await setpointJson(dir, 'calibrate', String(run), '--out', out)
  expect(result).toMatchObject({ accepted: true, reasons: [] })
  expect(result.heldOut.map(({ tag }) => tag)).toEqual([
    'concentrate.grade',
    'tail.grade',
    'concentrate.flow',
  ])
  expect(JSON.parse(readFileSync(out, 'utf8'))).toMatchObject({
    id: 'flotation-bank-fitted',
    fit: { heldOut: result.heldOut },
  })
  expect((await setpointJson(dir, 'simulate', out, '--hours', '1')).profit).toBeGreaterThan(0)

  const [services, stop] = [testServices({ dataDir: dir }), new AbortController()]
  const job = { signal: stop.signal, progress: ({ done }) => done > 0.1 && stop.abort() }
  await expect(calibrate(services, { run }, job)).rejects.toMatchObject({ name: 'AbortError' })
  await expect(calibrate(services, { run, plant: 'bioreactor' })).rejects.toThrow(/is built on "fermenter"/)
  await expect(calibrate(services, { run, id: 'flotation-bank' })).rejects.toThrow(/bundled plant/)
})

test('a refused fit exits with 0, says why, and writes only the step-test plan', async () => {
  const dir = scratchDir()
  const [out, plan] = [join(dir, 'fitted.json'), join(dir, 'plan.csv')]
  const run = await imported(dir, toyRecord(0.25, 1), '--plant', 'flotation-bank')
  const { code, stdout } = await setpoint(dir, 'calibrate', String(run), '--out', out, '--step-test', plan)
  expect(code).toBe(0)
  expect(stdout).toContain('a fit needs 24 h')
  expect(existsSync(out)).toBe(false)
  expect(readFileSync(plan, 'utf8').trim().split('\r\n')).toHaveLength(50)
})
