/** Real processes writing to one store. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Random } from '#main/engine/numerics/random'
import { Recording } from '#main/services/history/recording'
import { verifyRun } from '#main/services/history/revisit'
import { CLI, setpointJson } from '../support/cli'
import { rowsOf, storeRun } from '../support/runs'
import { scratchDir, testServices } from '../support/services'

test(
  'fifty kills at random moments leave a sound database and every finished run whole',
  { timeout: 180_000 },
  async () => {
    const services = testServices()
    const { store, dataDir } = services
    const first = await storeRun(services)
    const firstRows = rowsOf(store, first)
    const random = Random.stream(1, 'kills')

    async function startAndKill(seed) {
      const hours = seed % 3 === 0 ? '2' : '2000'
      const args = [
        CLI,
        'run',
        'variable-ore',
        '--controller',
        'fixed',
        '--seed',
        String(seed),
        '--hours',
        hours,
        '--data-dir',
        dataDir,
      ]
      const child = spawn(process.execPath, args, { stdio: 'ignore' })
      const exited = once(child, 'exit')
      // Timed from the first write, so that the kills land in the writing on a machine of any speed.
      const hasBegun = store.db.prepare('SELECT 1 FROM runs WHERE seed = ?')
      while (!hasBegun.get(seed) && child.exitCode === null) await sleep(2)
      await sleep(random.uniform(0, 120))
      child.kill('SIGKILL')
      await exited
    }
    for (let seed = 100; seed < 150; seed += 2)
      await Promise.all([startAndKill(seed), startAndKill(seed + 1)])

    services.closeStore()
    const runs = services.store.runs.list()
    expect(services.store.db.pragma('integrity_check', { simple: true })).toBe('ok')
    expect(services.store.db.pragma('foreign_key_check')).toEqual([])
    expect(new Set(runs.map(({ status }) => status))).toEqual(new Set(['finished', 'interrupted']))
    expect(rowsOf(services.store, first)).toEqual(firstRows)
    for (const { run, status, hours } of runs) {
      if (status === 'finished') expect(hours).toBe(2)
      expect(await verifyRun(services, run)).toMatchObject({ identical: true })
    }

    const recording = Recording.resume(
      services.store,
      runs.find(({ status }) => status === 'interrupted').run,
    )
    recording.shift.advance(2000)
    recording.close('finished')
    expect(await verifyRun(services, recording.run)).toMatchObject({ identical: true })
  },
)

test('several processes can create one store and write to it at the same time', async () => {
  const dataDir = scratchDir()
  const results = await Promise.all(
    [1, 2, 3, 4].map((seed) =>
      setpointJson(dataDir, 'run', 'variable-ore', '--seed', String(seed), '--hours', '48'),
    ),
  )
  expect(results.map(({ run }) => run).sort()).toEqual([1, 2, 3, 4])
  const services = testServices({ dataDir })
  for (const { run } of results) expect(await verifyRun(services, run)).toMatchObject({ identical: true })
})
