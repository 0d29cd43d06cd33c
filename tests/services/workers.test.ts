/** The real pool, on the built worker. */
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { compare } from '#main/services/comparison/compare'
import { verifyRun } from '#main/services/history/revisit'
import { WorkerPool } from '#main/services/workers'
import { scratchDir, testServices } from '../support/services'

const withPool = (file) => testServices({ workers: new WorkerPool(pathToFileURL(file), 2) })

test('a job reports progress, can be cancelled, and leaves the pool usable', async () => {
  const services = withPool(resolve('out/main/worker.js'))
  const cancellation = new AbortController()
  const request = {
    scenario: 'variable-ore',
    controllers: ['fixed'],
    seeds: Array.from({ length: 1000 }, (_, i) => i),
    hours: 240,
  }
  const seen = []
  const progress = (done) => seen.push(done) && cancellation.abort()
  await expect(compare(services, request, { signal: cancellation.signal, progress })).rejects.toThrow(/abort/)
  expect(seen.at(-1)).toBeLessThan(0.5)
  await expect(verifyRun(services, 9)).rejects.toMatchObject({
    name: 'UserError',
    message: 'There is no run 9 in the history.',
  })
})

test("a worker's death fails its own job and no other", async () => {
  const file = join(scratchDir(), 'worker.mjs')
  writeFileSync(file, `export default ({ name }) => (name === 'die' ? process.exit(3) : { result: 'alive' })`)
  const { workers } = withPool(file)
  await expect(workers.run('die', null)).rejects.toThrow(/exited with code: 3/)
  expect(await workers.run('live', null)).toBe('alive')
})
