import { expect, test } from 'vitest'
import { unattendedSpec } from '#main/services/controllers'
import { runAndStore } from '#main/services/history/batch-run'
import { deleteSite, savedSites } from '#main/services/plants'
import { resolveScenario } from '#main/services/scenarios'
import { convertUnit } from '#main/services/sites/draft'
import { previewDraft, saveDraft } from '#main/services/sites/library'
import { testServices } from '../support/services'
import { plantWith, siteWith } from '../support/sites'

test('a change of unit converts every number that was typed, also for a cell that is gone', () => {
  const typed = siteWith({
    parameters: { cells: 3, 'cell.area': 50 },
    tags: {
      air: { nominal: 1.2, range: [0.5, 2], digits: 2 },
      'cell1.air': { sensor: { absoluteNoise: 0.01, noise: 0.02 } },
      'cell9.air': { normal: [1, 1.5] },
      collector: { nominal: 30 },
    },
    specification: [{ tag: 'cell1.air', max: 2 }],
  })
  // 1 cm/s through 50 m² is 30 m³/min.
  const converted = convertUnit(typed, 'cell2.air', 'm³/min')
  expect(converted.tags).toEqual({
    air: { unit: 'm³/min', nominal: 36, range: [15, 60], digits: 1 },
    'cell1.air': { sensor: { absoluteNoise: 0.3, noise: 0.02 } },
    'cell9.air': { normal: [30, 45] },
    collector: { nominal: 30 },
  })
  expect(converted.specification).toEqual([{ tag: 'cell1.air', max: 60 }])
  expect(convertUnit(converted, 'air', '')).toEqual(typed)
  expect(() => convertUnit(typed, 'air', 'kg')).toThrow('does not convert to cm/s or m³/min')
})

test('alarm limits and gains keep their meaning in another unit', () => {
  const { alarms, loops } = plantWith({})
  const alarm = alarms.find(({ tag, trip }) => tag === 'collector.dose' && trip !== 'bad').id
  const loop = loops.find(({ pv }) => pv === 'collector.dose').id
  const typed = siteWith({
    alarms: { [alarm]: { limit: 9, delaySeconds: 60 } },
    loops: { [loop]: { gain: 0.4 } },
  })
  expect(convertUnit(typed, 'collector', 'kg/t')).toMatchObject({
    alarms: { [alarm]: { limit: 0.009, delaySeconds: 60 } },
    loops: { [loop]: { gain: 400 } },
  })
})

test('a preview names the wrong field, and still outlines the equipment', async () => {
  const draft = siteWith({
    parameters: { cells: 6 },
    tags: { 'cell6.air': { range: [0, 99] }, 'cell7.air': { name: 'FI-7' } },
  })
  const { plant, problem, outline, unused } = await previewDraft(testServices(), draft)
  expect({ plant, unused }).toEqual({ plant: null, unused: 1 })
  expect(problem).toEqual({ field: 'tags.cell6.air.range', message: 'It must lie within 0 to 4.2 cm/s.' })
  expect(outline.tags.map(({ id }) => id)).toContain('cell6.air')
})

test('two forms cannot overwrite each other', async () => {
  const services = testServices()
  const draft = siteWith({ title: 'Mína Nº 2' })
  const both = await Promise.all([1, 2].map(() => saveDraft(services, { draft, as: 'new' })))
  expect(both.map(({ saved }) => saved.id)).toEqual(['mina-n-2', 'mina-n-2-2'])

  const opened = both[0].saved
  const edit = (title, as = 'own') => saveDraft(services, { draft: { ...opened, title }, as, opened })
  await edit('First')
  expect(await edit('Second')).toEqual({ takenBy: { title: 'First', bundled: false } })
  await edit('Second', 'replacement')
  expect(savedSites(services).map(({ title }) => title)).toEqual(['Second', 'Mína Nº 2'])

  const impostor = { draft: siteWith({ id: 'flotation-bank' }), as: 'replacement' }
  expect(await saveDraft(services, impostor)).toEqual({ takenBy: { title: 'Flotation bank', bundled: true } })
})

test('a new site does not inherit the runs of a deleted one', async () => {
  const services = testServices()
  const request = { draft: siteWith({ title: 'Mill' }), as: 'new' }
  await saveDraft(services, request)
  const scenario = resolveScenario(services, 'steady-ore', 0.1, 'mill')
  await runAndStore(services, { spec: unattendedSpec(services, scenario, 'manual', 1) })
  deleteSite(services, 'mill')
  expect((await saveDraft(services, request)).saved.id).toBe('mill-2')
})
