import { range } from 'es-toolkit'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { searchEvents } from '#main/storage/event-search'
import { testServices } from '../support/services'

/** Stores the events a second apart, and returns a search that gives texts. */
function searchOf(events, { store } = testServices()) {
  const writer = store.runs.create({
    title: 'Log',
    plant: null,
    channels: [],
    spec: null,
    engineVersion: null,
    source: null,
  })
  events.forEach((event, seconds) => writer.event({ seconds, kind: 'note', ...event }))
  writer.close('finished')
  return (words, { revealed = false, limit = 100 } = {}) =>
    searchEvents(store.db, { run: writer.run, words, revealed, limit }).map(({ text }) => text)
}

test('finds every word, in any order, case and alphabet, however long ago', () => {
  const search = searchOf([
    { text: 'Насос ÉTANCHE at −5 %' },
    { text: 'Tail grade high', kind: 'alarm' },
    ...range(6000).map((i) => ({ text: `Move ${i}` })),
  ])
  expect(search(' étanche  насос -5')).toEqual(['Насос ÉTANCHE at −5 %'])
  expect(search('ALARM tail')).toEqual(['Tail grade high'])
  expect(search('tail low')).toEqual([])
  expect(search('move', { limit: 2 })).toEqual(['Move 5999', 'Move 5998'])
})

test('gives no sign of a hidden event until it is revealed', () => {
  const search = searchOf([
    { text: 'Pump checked' },
    { text: 'Pump fails', kind: 'fault-start', hidden: true },
  ])
  expect(search('pump', { limit: 1 })).toEqual(['Pump checked'])
  expect(search('fault')).toEqual([])
  expect(search('pump', { revealed: true })).toEqual(['Pump fails', 'Pump checked'])
})

test('takes punctuation as plain text', () => {
  const services = testServices()
  const word = (maxLength) =>
    fc.string({ unit: fc.constantFrom(...'b*?[]^-%_\'"\\'), minLength: 1, maxLength })
  const property = fc.property(fc.array(word(8), { minLength: 20 }), word(2), (texts, wanted) => {
    const search = searchOf(
      texts.map((text) => ({ text })),
      services,
    )
    expect(search(wanted)).toEqual(texts.filter((text) => text.includes(wanted)).reverse())
  })
  fc.assert(property, { seed: 1, numRuns: 40 })
})
