/** A store is taken through random events, beside a plain list of what it should hold. */
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { isEqual } from 'es-toolkit'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { backUp, restore, setAside } from '#main/services/history/backups'
import { Store } from '#main/storage/store'
import { databaseFile } from '#main/storage/store-files'
import { storeSeries } from '../support/runs'
import { scratchDir, testServices } from '../support/services'
import { copyOf, killsDuring, leftoversIn } from './support'

const valuesOf = (name) => Array.from({ length: 50 + ((name * 613) % 1500) }, (_, i) => name + i / 8)

/** The names of the runs, each of which must have its own values. */
function namesIn({ store }) {
  return store.runs.list({ descending: false }).map(({ run, title }) => {
    expect(store.runs.open(run).columns(['x']).values[0].join()).toBe(valuesOf(Number(title)).join())
    return Number(title)
  })
}

class Lifetime {
  services = testServices()
  dataDir = this.services.dataDir
  /** The finished runs that the store should hold. */
  names = []
  made = 0
  /** Every backup, copy and kept store, with the runs that it should hold. */
  archives = []

  run() {
    const name = ++this.made
    storeSeries(this.services.store, valuesOf(name), String(name))
    this.names = [...this.names, name]
  }

  /** A long read elsewhere keeps the run in the log. */
  runBesideReader() {
    namesIn(this.services)
    const reader = new Store(this.dataDir)
    reader.db.exec('BEGIN; SELECT * FROM runs')
    this.run()
    reader[Symbol.dispose]()
  }

  killDuringRun() {
    const { store } = this.services
    const writer = store.runs.create({
      title: 'unfinished',
      plant: null,
      channels: [{ id: 'x' }],
      spec: null,
    })
    writer.row(0, [1])
    writer.flush()
    this.kill()
  }

  kill() {
    this.carryOnFrom(copyOf(this.dataDir))
  }

  quit() {
    this.services.closeStore()
  }

  copy() {
    namesIn(this.services)
    this.archives.push({ file: databaseFile(copyOf(this.dataDir)), names: this.names })
  }

  async backUp() {
    const file = join(scratchDir(), 'backup.sqlite')
    expect((await backUp(this.services, file)).runs).toBe(this.names.length)
    this.archives.push({ file, names: this.names })
  }

  setAside(_choice, killAt) {
    return this.replace([], killAt, () => setAside(this.services))
  }

  async restore(choice, killAt) {
    if (this.archives.length === 0) return
    const { file, names } = this.archives[choice % this.archives.length]
    await this.replace(names, killAt, async () => {
      const restored = await restore(this.services, file)
      expect(restored.runs).toBe(names.length)
      return restored
    })
  }

  /** After a kill the store may be the old one or the new one. If it is the new one, the old one must be kept. */
  async replace(names, killAt, work) {
    let kept
    const attempt = async () => ({ kept } = await work())
    if (killAt === null) await attempt()
    else {
      const copies = await killsDuring(this.dataDir, attempt)
      this.carryOnFrom(copies[killAt % copies.length])
      const found = namesIn(this.services)
      const isKept = readdirSync(this.dataDir).some((name) => join(this.dataDir, name) === kept)
      if (!isKept && isEqual(found, this.names)) return
    }
    if (kept) this.archives.push({ file: kept, names: this.names })
    else expect(this.names).toEqual([])
    this.names = names
  }

  carryOnFrom(copy) {
    this.services.closeStore()
    rmSync(this.dataDir, { recursive: true })
    cpSync(copy, this.dataDir, { recursive: true })
  }
}

const STEPS = [
  'run',
  'runBesideReader',
  'killDuringRun',
  'kill',
  'quit',
  'copy',
  'backUp',
  'setAside',
  'restore',
  'restore',
]
const step = fc.record({
  name: fc.constantFrom(...STEPS),
  choice: fc.nat(99),
  killAt: fc.option(fc.nat(99), { freq: 2 }),
  // Looking opens the store, which would hide a fault that needs it to stay as a kill left it.
  look: fc.boolean(),
})

test('no finished run is lost, and no success is reported falsely', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
      const life = new Lifetime()
      life.run()
      for (const { name, choice, killAt, look } of steps) {
        await life[name](choice, killAt)
        if (look) expect(namesIn(life.services)).toEqual(life.names)
      }
      expect(namesIn(life.services)).toEqual(life.names)
      expect(leftoversIn(life.dataDir)).toEqual([])
      life.quit()

      const elsewhere = testServices()
      for (const { file, names } of life.archives) {
        await restore(elsewhere, file)
        expect(namesIn(elsewhere)).toEqual(names)
      }
      elsewhere.closeStore()
    }),
    { seed: 1, numRuns: 15 },
  )
})
