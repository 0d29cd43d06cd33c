import { join } from 'node:path'
import { expect, test } from 'vitest'
import { backUp, restore } from '#main/services/history/backups'
import { deleteRun } from '#main/services/history/revisit'
import { addTrainee, editTrainee } from '#main/services/records/trainees'
import { StoreWatch } from '#main/services/store-watch'
import { Store } from '#main/storage/store'
import { storeRun, storeSeries } from '../support/runs'
import { scratchDir, testServices } from '../support/services'

function watched() {
  const services = testServices()
  const watch = new StoreWatch(services)
  addTrainee(services, { name: 'Ana' })
  watch.look()
  return { services, watch }
}

test('a change is reported once, under its own topic', () => {
  const { services, watch } = watched()
  editTrainee(services, 'Ana', { name: 'Bo' })
  expect(watch.look()).toEqual(['trainee'])
  expect(watch.look()).toEqual([])
})

test('changes through another connection are seen, to documents of any kind', async () => {
  const { services, watch } = watched()
  const run = await storeRun(services, { hours: 0.1 })
  expect(watch.look()).toEqual(['runs'])
  using other = new Store(services.dataDir)
  other.runs.update(run, { note: 'From elsewhere' })
  other.documents('a new kind').save('first', {})
  expect(watch.look().sort()).toEqual(['a new kind', 'runs'])
  other.documents('a new kind').delete('first')
  expect(watch.look()).toEqual(['a new kind'])
})

test('a run that a worker deleted can no longer be opened here', async () => {
  const { services, watch } = watched()
  const run = storeSeries(services.store, [1, 2])
  services.store.runs.open(run)
  watch.look()
  await deleteRun(services, run)
  expect(watch.look()).toEqual(['runs'])
  expect(() => services.store.runs.open(run)).toThrow(`There is no run ${run}`)
})

test('a restore is seen, even of a store that has had just as many changes', async () => {
  const [here, there] = [watched(), watched()]
  storeSeries(here.services.store, [1], 'Here')
  storeSeries(there.services.store, [1], 'There')
  here.services.store.documents('mapping').save('only here', {})
  here.watch.look()
  const file = join(scratchDir(), 'backup.sqlite')
  await backUp(there.services, file)
  await restore(here.services, file)
  // The watch opens no store by itself.
  here.services.store.runs.list()
  expect(here.watch.look().sort()).toEqual(['mapping', 'runs', 'trainee'])
})
