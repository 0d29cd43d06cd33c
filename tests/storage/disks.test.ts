/** Power cuts, full disks, read-only folders and network shares. */
import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { isNetworkMount, isOnNetworkShare } from '#main/disk/network-shares'
import { unattendedSpec } from '#main/services/controllers'
import { writeTextFile } from '#main/services/files'
import { Recording } from '#main/services/history/recording'
import { deleteRun } from '#main/services/history/revisit'
import { resolveScenario } from '#main/services/scenarios'
import { databaseFile } from '#main/storage/store-files'
import { CLI } from '../support/cli'
import { storeSeries } from '../support/runs'
import { scratchDir, testServices } from '../support/services'
import { interceptFs, released } from './support'

describe('against a power cut', () => {
  test("a run's end and its note wait for the disk, and its routine writes do not", () => {
    const services = testServices()
    const { store } = services
    const spec = unattendedSpec(services, resolveScenario(services, 'steady-ore', 1), 'fixed', 1)
    const recording = Recording.start(store, spec)
    store.db.exec(`CREATE TEMP TABLE levels (level);
      CREATE TEMP TRIGGER watch AFTER UPDATE ON runs BEGIN INSERT INTO levels SELECT * FROM pragma_synchronous; END`)
    function levelsOf(write) {
      write()
      return [...new Set(store.db.prepare('DELETE FROM levels RETURNING level').pluck().all())]
    }
    const [NORMAL, FULL] = [1, 2]
    expect(levelsOf(() => recording.flush())).toEqual([NORMAL])
    expect(levelsOf(() => recording.close('finished'))).toEqual([FULL])
    expect(levelsOf(() => store.runs.update(recording.run, { note: 'Kept' }))).toEqual([FULL])
  })

  test.skipIf(process.platform === 'win32')(
    'a file is flushed, then named, and then its folder is flushed',
    async () => {
      const calls = []
      interceptFs(['fsyncSync', 'renameSync'], (name) => calls.push(name))
      await writeTextFile(join(scratchDir(), 'x.txt'), 'text')
      expect(calls).toEqual(['fsyncSync', 'renameSync', 'fsyncSync'])
    },
  )
})

test.each([
  ['a new store', testServices],
  ['an upgraded store', released],
])('deleting a run from %s gives its space back while the store is open', async (_name, servicesOf) => {
  const services = servicesOf()
  const { dataDir, store } = services
  const bytesUsed = () =>
    readdirSync(dataDir)
      .map((name) => join(dataDir, name))
      .filter((file) => [databaseFile(dataDir), `${databaseFile(dataDir)}-wal`].includes(file))
      .reduce((sum, file) => sum + statSync(file).size, 0)
  store.runs.list()
  const before = bytesUsed()
  const run = storeSeries(
    store,
    Array.from({ length: 200_000 }, (_, second) => Math.sin(second)),
  )
  storeSeries(store, [1, 2, 3])
  expect(bytesUsed()).toBeGreaterThan(before + 200_000 * 16)
  await deleteRun(services, run)
  expect(bytesUsed()).toBeLessThan(before + 50_000)
})

/** Real small disks and real permissions, which Linux lets any user have in a namespace of their own. */
describe.skipIf(spawnSync('unshare', ['-rm', 'true']).status !== 0)('on real disks', () => {
  /** Runs a shell script in an empty folder, and returns its lines. `disk NAME SIZE` makes a small disk. */
  function linesOf(script) {
    const preamble = `exec 2>&1
      setpoint() { "$NODE" "$CLI" "$@"; }
      disk() { mkdir "$1"; mount -t tmpfs -o size="$2" none "$1"; }
      fill() { cat /dev/zero > "$1/filler" 2>/dev/null; }`
    const options = {
      cwd: scratchDir(),
      env: { ...process.env, NODE: process.execPath, CLI },
      encoding: 'utf8',
    }
    return execFileSync('unshare', ['-rm', 'sh', '-c', `${preamble}\n${script}\ntrue`], options)
      .trim()
      .split('\n')
  }

  test('a store on a full disk can be backed up elsewhere, and a deletion makes room for the next run', () => {
    const lines = linesOf(`disk full 24m
      run() { setpoint run steady-ore --controller fixed --hours $1 --data-dir full --json 2>&1 | tail -1; }
      run 1 > /dev/null
      run 8000
      fill full
      setpoint backup --out backup.sqlite --data-dir full
      setpoint delete 2 --data-dir full > /dev/null
      df --output=avail -m full | tail -1
      run 1`)
    expect(lines[0]).toMatch(/^error: .*the disk is full/)
    expect(lines[1]).toBe('Backed up 2 runs to backup.sqlite.')
    expect(Number(lines[2])).toBeGreaterThan(10)
    expect(JSON.parse(lines[3])).toMatchObject({ run: 3 })
  })

  test('an export or a backup to a full disk names the file and the cause, and leaves nothing', () => {
    const lines = linesOf(`disk small 16k
      setpoint run steady-ore --controller fixed --hours 4 --data-dir data > /dev/null
      setpoint export 1 --out small/x.csv --data-dir data
      setpoint backup --out small/x.sqlite --data-dir data
      ls -A small`)
    expect(lines).toEqual([
      'error: small/x.csv: the disk is full.',
      expect.stringMatching(/^error: small\/x.sqlite: the disk is full/),
    ])
  })

  test('a user with no privileges restores a read-only store from a read-only folder, and carries on', () => {
    const lines = linesOf(`setpoint run steady-ore --controller fixed --hours 1 --data-dir old > /dev/null
      chmod -R a-w old
      ordinary() { setpriv --bounding-set=-all --inh-caps=-all "$NODE" "$CLI" "$@"; }
      ordinary history --data-dir old
      ordinary restore old/setpoint.sqlite --data-dir new
      ordinary run steady-ore --controller fixed --hours 1 --data-dir new --json
      chmod -R u+w old`)
    expect(lines[0]).toMatch(/^error: /)
    expect(lines[1]).toBe('Restored 1 run from old/setpoint.sqlite.')
    expect(JSON.parse(lines[2])).toMatchObject({ run: 2 })
  })
})

describe('a network share', () => {
  const linux = [
    '/dev/sda1 / ext4 rw 0 0',
    'systemd-1 /home autofs rw 0 0',
    'files:/home /home nfs4 rw 0 0',
    '/dev/sdb1 /home/local xfs rw 0 0',
    '//files/training /mnt/control\\040room cifs rw 0 0',
    '/dev/sdc1 /media/stick fuseblk rw 0 0',
  ].join('\n')
  const darwin = [
    '/dev/disk3s1 on / (apfs, sealed, local, journaled)',
    '//user@files/training on /Volumes/control room (smbfs, nodev, nosuid)',
  ].join('\n')

  test.each([
    ['linux', '/home/user/data', true],
    ['linux', '/home', true],
    ['linux', '/mnt/control room/data', true],
    ['linux', '/home/local/data', false],
    ['linux', '/homework', false],
    ['linux', '/media/stick', false],
    ['darwin', '/Volumes/control room/data', true],
    ['darwin', '/Users/user', false],
  ])('on %s holds %s: %s', (system, folder, expected) => {
    expect(isNetworkMount(folder, system, { linux, darwin }[system])).toBe(expected)
  })

  test('is not where the temporary folder is', () => {
    expect(isOnNetworkShare(scratchDir())).toBe(false)
  })

  test.runIf(process.platform === 'linux')(
    'is refused as a data folder, before anything is written there',
    () => {
      const services = testServices()
      const { dataDir } = services
      interceptFs(['readFileSync'], (_name, file) =>
        file === '/proc/self/mounts' ? { answer: `files:/training ${dataDir} nfs rw 0 0\n` } : undefined,
      )
      expect(() => services.store).toThrow(`${dataDir} is on a network share`)
      expect(readdirSync(dataDir)).toEqual([])
    },
  )
})
