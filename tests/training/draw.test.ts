import { describe, expect, test } from 'vitest'
import { isHintOpen } from '#shared/hints'
import { siteSchema } from '#shared/site'
import { plantFrom, plantOf } from '#main/engine/plants/registry'
import { scenarioOn } from '#main/engine/plants/scenario-on'
import { drawScenario } from '#main/engine/simulation/draw'
import { unattendedSpec } from '#main/services/controllers'
import { runAndStore } from '#main/services/history/batch-run'
import { verifyRun } from '#main/services/history/revisit'
import { parseScenario } from '#main/services/scenarios'
import { scenarioOf } from '../engine/rig'
import { bundledScenario } from '../support/plants'
import { testServices } from '../support/services'
import { attempt } from './attempt'

const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1)
const LONG_BANK = plantFrom(
  siteSchema.parse({
    format: 1,
    id: 'long-bank',
    title: 'Two rows of seven',
    basedOn: 'flotation-bank',
    parameters: { rows: 2, cells: 7, 'cell.area': 30, 'cell.height': 5 },
    tags: { 'feed.rate': { nominal: 3000 }, 'feed.grade': { nominal: 0.6 }, collector: { nominal: 20 } },
  }),
)
const SENSOR = {
  name: 'sensor',
  atMinutes: [10, 50],
  choices: [
    {
      fault: 'cell*.depth:bias',
      size: [12, 20],
      hints: [{ minutes: 5, text: 'Cell {sensor.place} reads {sensor.size} too deep. Dose {collector=50}.' }],
      solution: [{ minutes: 9, action: { type: 'maintenance', item: 'cell*-level-sensor' } }],
    },
  ],
}
const LESSON = scenarioOf({ hours: 2, pools: [SENSOR], lesson: { solution: [] } })

test.each([
  [LESSON, 4, 50],
  [scenarioOn(LESSON, LONG_BANK), 7, 40],
])(
  'a pool draws every place, within its spans, and its hints and steps follow: plant %#',
  (scenario, cells, dose) => {
    const places = new Set()
    for (const seed of seeds(60)) {
      const drawn = drawScenario(scenario, seed)
      const [{ fault, size, atMinutes }] = drawn.faults
      const place = fault[4]
      places.add(place)
      expect(size >= 12 && size <= 20 && atMinutes >= 10 && atMinutes <= 50).toBe(true)
      expect(drawn.lesson.hints[0].text).toBe(`Cell ${place} reads ${size} cm too deep. Dose ${dose} g/t.`)
      expect(drawn.lesson.solution).toMatchObject([
        { after: 'sensor', action: { item: `cell${place}-level-sensor` } },
      ])
      expect(drawScenario(drawn, seed + 1)).toEqual(drawn)
    }
    expect(places.size).toBe(cells)
  },
)

test('two pools strike different equipment', () => {
  const scenario = scenarioOf({ hours: 2, pools: [SENSOR, { ...SENSOR, name: 'other' }] })
  for (const seed of seeds(30))
    expect(new Set(drawScenario(scenario, seed).faults.map(({ fault }) => fault)).size).toBe(2)
})

test('a run keeps what was drawn and what was written, and is simulated again the same', async () => {
  const services = testServices()
  const { run } = await runAndStore(services, { spec: unattendedSpec(services, LESSON, 'reference', 5) })
  const stored = services.store.runs.open(run)
  expect(stored.details.spec).toMatchObject({ written: LESSON, scenario: drawScenario(LESSON, 5) })
  const [{ startedAt, endedAt }] = stored.momentAt(Infinity).status.faults
  expect(endedAt - startedAt).toBe(60 * (9 + 20))
  expect((await verifyRun(services, run)).identical).toBe(true)
})

test('a hint closes once maintenance is on the way to its fault, or that is over', () => {
  const { faults, lesson } = drawScenario(LESSON, 1)
  const isOpen = (seconds, endedAt, maintenance = []) =>
    isHintOpen(
      lesson.hints[0],
      plantOf(LESSON),
      { faults: [{ plan: faults[0], startedAt: 0, endedAt }], maintenance },
      seconds,
    )
  expect([isOpen(299, null), isOpen(300, null), isOpen(400, 350)]).toEqual([false, true, false])
  expect([lesson.solution[0].action.item, 'blower'].map((item) => isOpen(400, null, [{ item }]))).toEqual([
    false,
    true,
  ])
})

test.each([
  [{ fault: 'tank*.depth:bias' }, 'pools[0].choices[0]: Unknown fault "tank*.depth:bias"'],
  [{ fault: 'air-loss', size: [-50, 20] }, 'pools[0].choices[0]: A size of 20 is out of range'],
  [
    { fault: 'air-loss', solution: [{ minutes: 1, action: { type: 'maintenance', item: 'fan' } }] },
    'solution[0].action: Unknown item',
  ],
])('a wrong choice is refused with the name of its field: %j', (choice, message) => {
  const wrong = { ...LESSON, pools: [{ ...SENSOR, choices: [choice] }] }
  expect(() => parseScenario(testServices(), wrong, 'mine.json')).toThrow(message)
})

describe.each([
  ['its own bank', bundledScenario('bank-exam')],
  ['two rows of seven cells', scenarioOn(bundledScenario('bank-exam'), LONG_BANK)],
])('bank-exam on %s', (_plant, exam) => {
  test('gives ten different sets of faults or more in twelve seeds', () => {
    const sets = seeds(12).map((seed) =>
      drawScenario(exam, seed)
        .faults.map(({ fault }) => fault)
        .sort()
        .join(),
    )
    expect(new Set(sets).size).toBeGreaterThanOrEqual(10)
  })

  test('scores its reference 85 or more on each, and doing nothing under 50', () => {
    for (const seed of seeds(12)) {
      expect(attempt(exam, { controller: 'reference', seed }).score, `seed ${seed}`).toBeGreaterThanOrEqual(
        85,
      )
      expect(attempt(exam, { seed }).score, `seed ${seed}`).toBeLessThan(50)
    }
  })
})
