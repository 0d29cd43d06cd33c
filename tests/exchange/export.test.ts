import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readRunFile, writeRunFile } from '#main/exchange/run-file'
import { resolveController, unattendedSpec } from '#main/services/controllers'
import { exportRun } from '#main/services/exchange/exchange'
import { runAndStore } from '#main/services/history/batch-run'
import { faultedStretches } from '#main/services/history/faulted'
import { Recording } from '#main/services/history/recording'
import { parseScenario } from '#main/services/scenarios'
import { bundledScenario } from '../support/plants'
import { scratchDir, testServices } from '../support/services'
import { contentsOf, importLines, importPath } from './support'
import { sheetLines } from './workbook-support'

const FORMULA = '=SUM(A1) <b>"x"</b>'

function faultySpec(services) {
  const faults = [{ fault: 'feed.rate:dropout', atMinutes: 10, forMinutes: 10 }]
  const scenario = parseScenario(
    testServices(),
    { ...bundledScenario('variable-ore'), hours: 0.5, faults },
    'test',
  )
  return {
    ...unattendedSpec(services, scenario, 'fixed', 3),
    shadow: resolveController(services, scenario, 'manual'),
  }
}

async function storedRun() {
  const services = testServices()
  const { run } = await runAndStore(services, { spec: faultySpec(services), title: FORMULA, note: FORMULA })
  return { services, run }
}

async function exported(services, run, extension) {
  const file = join(scratchDir(), `run.${extension}`)
  await exportRun(services, run, file)
  return file
}

describe.each(['csv', 'tsv', 'xlsx'])('an export as %s', (extension) => {
  test('comes back with the same values, gaps and faulted stretches, on its own plant', async () => {
    const { services, run } = await storedRun()
    const original = contentsOf(services, run)
    const again = await importPath(services, await exported(services, run, extension))
    expect(original.values['feed.rate']).toContainEqual(NaN)
    expect(again).toMatchObject({ ...original, plant: 'flotation-bank', warnings: [] })
    expect(faultedStretches(services.store.runs.open(again.run))).toEqual([[600, 1200]])
  })

  test("of an import comes back with the plant's own times and names", async () => {
    const services = testServices()
    const times = ['01:59:59.5', '02:30:00', '02:59:00', '02:00:00', '02:30:00', '03:00:00']
    const lines = [
      'Time;=1+1;Level (A);Level (B);Größe [µm]',
      ...times.map((time, i) => `2023-10-29 ${time};${i};1,5;Bad;${i}`),
    ]
    const { run, ...first } = await importLines(lines, {}, services)
    expect(await importPath(services, await exported(services, run, extension))).toMatchObject(first)
    expect(Object.keys(first.values)).toEqual(['=1+1', 'Level (A)', 'Level (B)', 'Größe'])
  })
})

describe('text that looks like a formula', () => {
  test('is escaped in CSV', async () => {
    const services = testServices()
    const { run } = await importLines(['Time (s),=1+1,@cmd', '0,-1,2'], {}, services)
    expect(readFileSync(await exported(services, run, 'csv'), 'utf8')).toContain(`,"'=1+1","'@cmd"\r\n0,-1,2`)
  })

  test('is a text cell in a workbook', async () => {
    const { services, run } = await storedRun()
    const about = await sheetLines(await exported(services, run, 'xlsx'), 'About this run')
    expect(about).toContainEqual(['Note', FORMULA])
  })
})

test('a cancelled export leaves the older file as it was', async () => {
  const { services, run } = await storedRun()
  const dir = scratchDir()
  writeFileSync(join(dir, 'run.csv'), 'older')
  await expect(
    exportRun(services, run, join(dir, 'run.csv'), { signal: AbortSignal.abort(), progress() {} }),
  ).rejects.toThrow()
  expect(readdirSync(dir).map((name) => readFileSync(join(dir, name), 'utf8'))).toEqual(['older'])
})

describe('a run file', () => {
  function everything({ store }, run) {
    const stored = store.runs.open(run)
    const rows = (table, columns) =>
      store.db.prepare(`SELECT ${columns} FROM ${table} WHERE run = ?`).all(run)
    return {
      summary: { ...store.runs.summary(run), createdAt: null },
      details: stored.details,
      events: stored.events(),
      statuses: rows('statuses', 'seconds, status').map(({ seconds, status }) => [
        seconds,
        JSON.parse(status),
      ]),
      snapshots: stored.snapshots(100).map((point) => [point, stored.stateBefore(point)]),
      head: [stored.momentAt(Infinity), stored.headState()],
      ...contentsOf({ store }, run),
    }
  }

  test('opens whole in another store', async () => {
    const { services, run } = await storedRun()
    services.store.runs.update(run, { score: 87 })
    const other = testServices()
    const copy = await importPath(other, await exported(services, run, 'setpoint-run'))
    expect(everything(other, copy.run)).toEqual(everything(services, run))
  })

  test('of an interrupted run resumes elsewhere to the same end', async () => {
    const { services, run } = await storedRun()
    const half = Recording.start(services.store, faultySpec(services))
    half.shift.advance(half.shift.main.endTick / 2 + 1)
    half.close('interrupted')
    const other = testServices()
    const copy = await importPath(other, await exported(services, half.run, 'setpoint-run'))
    const resumed = Recording.resume(other.store, copy.run)
    resumed.shift.advance()
    resumed.close('finished')
    expect(contentsOf(other, copy.run)).toEqual(contentsOf(services, run))
  })

  test('that is cut short or has a byte changed is refused, and leaves nothing', async () => {
    const { services, run } = await storedRun()
    const file = await exported(services, run, 'setpoint-run')
    const bytes = readFileSync(file)
    const other = testServices()
    for (const damaged of [
      bytes.subarray(0, -4),
      bytes.subarray(0, 5000),
      bytes.with(30_000, bytes[30_000] ^ 1),
    ]) {
      writeFileSync(file, damaged)
      await expect(importPath(other, file)).rejects.toThrow(/damaged|not a .*run file/)
    }
    expect(other.store.db.prepare('SELECT count(*) FROM runs').pluck().get()).toBe(0)
  })

  test.each([
    ['a newer format', (parts) => (parts[0].format = 3), /newer Setpoint Trainer/],
    ['a missing channel', (parts) => parts[0].details.channels.pop(), /channels/],
    ['rows out of order', (parts) => (parts[1].rows[0] = 99), /row 2/],
    [
      'an empty snapshot',
      (parts) => (parts.find(({ state }) => state).state.main = {}),
      /not a usable run file/,
    ],
    ['no end', (parts) => parts.pop(), /missing/],
  ])('with %s is refused', async (_damage, edit, cause) => {
    const { services, run } = await storedRun()
    const file = await exported(services, run, 'setpoint-run')
    const parts = await Array.fromAsync(readRunFile(file), ({ value }) => value)
    edit(parts)
    await writeRunFile(file, parts)
    await expect(importPath(services, file)).rejects.toThrow(cause)
  })
})
