import { mean, range, zipObject } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { UserError } from '#shared/errors'
import { mappableTags, matchByName } from '#shared/exchange'
import { Random } from '#main/engine/numerics/random'
import { parseSite } from '#main/services/plants'
import { rig } from '../engine/rig'
import { getPlant } from '../support/plants'
import { MILL, plantWith, rigOn, siteWith } from '../support/sites'

const tagOf = (plant, id) => plant.tags.find((tag) => tag.id === id)
const tripOf = (plant, id) => plant.alarms.find((alarm) => alarm.id === id).trip

describe('rows', () => {
  test('three at three times the feed earn three times as much, through any upset', () => {
    const three = plantWith({ parameters: { rows: 3 }, tags: { 'feed.rate': { nominal: 2250 } } })
    expect(tagOf(three, 'profit').nominal).toBeCloseTo(3 * 44_769.85, 1)
    const [one, all] = [rig(), rigOn(three)].map((run) =>
      run.set('froth.depth', 18).inject('cell2.valve:shut', { forMinutes: 20 }).run(90),
    )
    expect(all.simulation.earned / one.simulation.earned).toBeCloseTo(3, 9)
    expect(all.simulation.shownEarned / one.simulation.shownEarned).toBeCloseTo(3, 9)
    expect(all.truth('concentrate.flow') / one.truth('concentrate.flow')).toBeCloseTo(3, 9)
    expect(all.truth('tail.grade')).toBeCloseTo(one.truth('tail.grade'), 12)
  })

  test('the largest plant is taken', () => {
    const parameters = { rows: 8, cells: 12, 'cell.area': 87.5, 'cell.height': 8 }
    const tags = { 'feed.rate': { nominal: 20_000 }, 'froth.depth': { nominal: 90 } }
    expect(tagOf(parseSite(siteWith({ parameters, tags }), 'largest'), 'recovery').nominal).toBeGreaterThan(
      80,
    )
  })
})

describe('what a site leaves out', () => {
  const mill = plantWith({}, MILL)

  test('is in proportion to its own steady state', () => {
    expect(tagOf(mill, 'feed.rate')).toMatchObject({ range: [0, 4800], normal: [2400, 3600] })
    expect(tripOf(mill, 'feed.rate:high').above).toBe(4000)
    const grade = tagOf(mill, 'concentrate.grade').nominal
    expect(rigOn(mill).run(120).truth('concentrate.grade')).toBeCloseTo(grade, 4)
    expect(tripOf(mill, 'concentrate.grade:low').below / grade).toBeCloseTo(10 / 12.44, 2)
  })

  test('leaves its valves about half open, and its pumps able to reach every set-point', () => {
    const run = rigOn(mill)
    for (const n of range(1, 8)) expect(run.truth(`cell${n}.valve`)).toBeCloseTo(47, -1)
    const most = tagOf(mill, 'collector').range[1]
    expect(run.set('collector', most).run(20).truth('collector.dose')).toBeCloseTo(most, 3)
  })

  test("keeps the bundled bank's limits as they are", () => {
    const bank = getPlant('flotation-bank')
    expect(
      ['tail.grade:high', 'concentrate.grade:low', 'concentrate.flow:high'].map((id) => tripOf(bank, id)),
    ).toEqual([
      { above: 0.16, deadband: 0.02 },
      { below: 10, deadband: 0.5 },
      { above: 140, deadband: 15 },
    ])
  })

  test('follows a fermenter of ten times the size, which earns ten times as much from any start', () => {
    const large = plantWith({ basedOn: 'bioreactor', parameters: { 'vessel.brim': 90 } })
    expect(large.objective.bestSteadyProfit).toBeCloseTo(846.25349, 4)
    const start = { biomass: 4, substrate: 10 }
    const usual = rig({ plant: 'bioreactor', start: { ...start, volume: 8.9 } }).run(3000)
    const tenfold = rigOn(large, { start: { ...start, volume: 89 } }).run(3000)
    expect(tenfold.simulation.earned / usual.simulation.earned).toBeCloseTo(10, 5)
  })

  test("is taken from the plant that it is based on, in the site's own proportions", () => {
    const site = plantWith({ basedOn: 'bioreactor-harsh', tags: { 'biomass.setpoint': { nominal: 7.47 } } })
    expect(tagOf(site, 'biomass').sensor).toEqual({ noise: 0.05, delaySeconds: 7200 })
    expect(tripOf(site, 'biomass:low').below).toBeCloseTo(3.6, 9)
  })
})

describe('a shown unit', () => {
  const units = {
    air: { unit: 'm³/min' },
    collector: { unit: 'kg/t' },
    'feed.rate': { unit: 't/d' },
    'froth.depth': { unit: 'mm' },
  }
  const plant = plantWith({ tags: units })

  test('reaches the loops, the alarms and the faults of its tag', () => {
    expect(tagOf(plant, 'cell3.air').nominal).toBeCloseTo(1.3 * 0.6 * 53.2, 9)
    expect(tagOf(plant, 'collector.dose')).toMatchObject({ unit: 'kg/t', nominal: 0.025, digits: 4 })
    expect(tripOf(plant, 'cell1.depth:low').below).toBe(40)
    expect(plant.faults.find(({ id }) => id === 'feed-rate-change').size).toMatchObject({
      usual: 3600,
      unit: 't/d',
    })
  })

  test('changes nothing that the plant does', () => {
    const usual = rig({}, { noisy: true })
      .set('collector', 40)
      .set('froth.depth', 20)
      .inject('feed-rate-change')
      .run(45)
    const shown = rigOn(plant, {}, { noisy: true })
      .set('collector', 0.04)
      .set('froth.depth', 200)
      .inject('feed-rate-change')
      .run(45)
    expect(shown.simulation.earned / usual.simulation.earned).toBeCloseTo(1, 8)
    expect(shown.simulation.shownEarned / usual.simulation.shownEarned).toBeCloseTo(1, 8)
    expect(shown.shown('collector')).toBe(0.04)
  })

  test('is the unit of the numbers in the file', () => {
    const given = plantWith({ tags: { collector: { unit: 'kg/t', nominal: 0.015 } } })
    expect(tagOf(given, 'concentrate.grade').nominal).toBeCloseTo(14.106432, 4)
  })
})

describe('a sensor', () => {
  const withSensor = (id, sensor) => plantWith({ tags: { [id]: { sensor } } })

  test.each([
    ['a spot sample', { everySeconds: 600, delaySeconds: 870 }, 1470],
    ['a spot sample, by whole periods', { everySeconds: 300, delaySeconds: 600 }, 900],
  ])('reports %s after its delay', (_what, sensor, due) => {
    const run = rigOn(withSensor('feed.grade', sensor), {
      faults: [{ fault: 'feed-grade-change', atMinutes: 1 }],
    })
    expect(run.run((due - 30) / 60).shown('feed.grade')).toBe(0.9)
    expect(run.run(0.5).shown('feed.grade')).toBe(1.3)
  })

  test("delays a loop's measurement by the time given, though the loop reads it between scans", () => {
    const run = rigOn(withSensor('collector.dose', { delaySeconds: 30 })).set('collector.pump', 60)
    const readings = run.sample(12, 1 / 12, ({ truth, shown }) => [
      truth('collector.dose'),
      shown('collector.dose'),
    ])
    for (const tick of range(6, 12)) expect(readings[tick][1]).toBe(readings[tick - 6][0])
  })

  test('adds absolute noise to relative noise, in squares', () => {
    const run = rigOn(withSensor('feed.rate', { noise: 0.004, absoluteNoise: 4 }), {}, { noisy: true })
    const squares = run.sample(4000, 0.5, ({ shown }) => (shown('feed.rate') - 750) ** 2)
    expect(Math.sqrt(mean(squares))).toBeCloseTo(5, 0)
  })
})

test.each([
  [
    { parameters: { cells: 13 } },
    'parameters.cells: Cells in a row of 13 is out of range: it takes a whole number from 1 to 12.',
  ],
  [{ parameters: { rows: 9 } }, /parameters.rows: .* from 1 to 8/],
  [{ parameters: { 'cell.area': 100, 'cell.height': 8 } }, /parameters.cell.area: .* 800 m³.* up to 700/],
  [{ parameters: { cell: 4 } }, 'parameters.cell: Unknown parameter "cell"'],
  [{ tags: { 'feed.rate': { nominal: 25_000 } } }, /tags.feed.rate.nominal: .* 0 to 20000 t\/h/],
  [{ tags: { 'feed.rate': { nominal: 15_000 } } }, /tags.feed.rate.nominal: .* more rows or larger cells/],
  [{ tags: { 'feed.grade': { nominal: 55 } } }, /tags.feed.grade.nominal: .* 0.05 to 6 % Cu/],
  [{ tags: { air: { nominal: 1.9, range: [0.5, 1.5] } } }, /tags.air.nominal: .* 0.5 to 1.5 cm\/s/],
  [{ tags: { air: { range: [2, 1] } } }, 'tags.air.range: the first number must be less'],
  [{ tags: { air: { range: [1.5, 2] } } }, /tags.air.range: .* outside its range/],
  [{ tags: { air: { normal: [1, 3] } } }, /tags.air.normal: .* 0.5 to 2.2/],
  [{ tags: { air: { unit: 'kg' } } }, 'tags.air.unit: "kg" does not convert to cm/s or m³/min'],
  [
    { tags: { air: { unit: 'm/min' }, 'cell1.air': { unit: 'mm/s' } } },
    /tags.cell1.air.unit: It shares a loop with air/,
  ],
  [{ tags: { 'cell5.air': { name: 'x' } } }, 'tags.cell5.air: Unknown tag'],
  [{ tags: { recovery: { nominal: 88 } } }, /tags.recovery.nominal: Recovery follows .* 92.4 %/],
  [
    { tags: { air: { name: 'FC-1' }, frother: { name: 'fc-1' } } },
    /tags.frother.name: .* already the name of air/,
  ],
  [
    { tags: { 'tail.grade': { sensor: { everySeconds: 100 } } } },
    /tags.tail.grade.sensor.everySeconds: .* scan, 30 s/,
  ],
  [{ tags: { 'feed.p80': { sensor: { noise: 0.1 } } } }, /tags.feed.p80.sensor: .* no instrument/],
  [
    { tags: { 'cell1.depth': { sensor: { delaySeconds: 600, absoluteNoise: 1 } } } },
    /alarms\..*: On steady feed/,
  ],
  [
    { alarms: { 'tail.grade:high': { limit: 0.05 } } },
    /alarms.tail.grade:high.limit: .* above the nominal of 0.073/,
  ],
  [{ alarms: { 'tail.grade:bad': { limit: 1 } } }, /has no limit/],
  [{ specification: [{ tag: 'grade', min: 1 }] }, 'specification[0].tag: there is no tag "grade"'],
  [{ wander: [{ tag: 'air', sigma: 0.1, hours: 1 }] }, 'wander[0].tag: Unknown disturbance'],
  [{ parameters: { 'price.copper': 2 } }, /lose money/],
  [
    { basedOn: 'bioreactor', tags: { 'biomass.setpoint': { nominal: 15 } } },
    /strong feed valve would have to be/,
  ],
  [{ basedOn: 'rougher' }, 'basedOn: Unknown plant or model "rougher"'],
  [{ id: 'bioreactor' }, /id: .* belongs to a bundled plant/],
  [{ format: 2 }, 'format: this version reads format 1'],
  [{ paramters: {} }, 'unknown field "paramters"'],
])('a site with %j is refused by its field', (changes, message) => {
  expect(() => parseSite(siteWith(changes), 'site.json')).toThrow(message)
})

function drawSite(random) {
  const between = (low, high) => Number((low * (high / low) ** random.uniform()).toPrecision(3))
  const [rows, cells, volume] = [1 + random.index(8), 1 + random.index(12), between(5, 690)]
  const height = Number((random.uniform(0.6, 1) * Math.cbrt(volume)).toFixed(1))
  const minutes = between(8, 60)
  const assay = {
    everySeconds: 300 * (1 + random.index(4)),
    delaySeconds: 30 * random.index(40),
    noise: between(0.005, 0.06),
  }
  const tags = {
    'feed.rate': {
      nominal: Math.min(Math.round((21 * rows * cells * volume) / minutes), 20_000),
      sensor: { noise: between(0.002, 0.03) },
    },
    'feed.grade': { nominal: between(0.25, 3), sensor: assay },
    'feed.oxidised': { nominal: random.index(25) },
    'feed.p80': { nominal: between(70, 280) },
    'concentrate.grade': { sensor: assay },
    'tail.grade': { sensor: { ...assay, absoluteNoise: between(0.001, 0.01) } },
    'froth.depth': { nominal: between(12, 45) },
    air: { nominal: between(0.9, 1.9) },
    collector: { unit: 'kg/t', nominal: between(0.012, 0.06) },
    frother: { nominal: between(8, 35) },
  }
  for (const [i, tag] of Object.values(tags).entries()) tag.name = `7${i}-X-${i}.PV`
  const parameters = {
    rows,
    cells,
    'cell.area': Number((volume / height).toFixed(1)),
    'cell.height': height,
    'price.penaltyBelow': between(4, 12),
  }
  return siteWith({ parameters, tags })
}

test('any site of sensible sizes rests with no alarm, rides out a surge and maps by name, or is refused with the reason', () => {
  const SITES = 60
  const refusals = []
  for (const seed of range(SITES)) {
    const site = drawSite(Random.stream(seed, 'sites'))
    let plant
    try {
      plant = parseSite(site, `seed ${seed}`)
    } catch (error) {
      expect(error).toBeInstanceOf(UserError)
      refusals.push(error.message)
      continue
    }
    const run = rigOn(plant, {}, { noisy: true, seed: 100 + seed }).run(12 * 60)
    expect(run.events('alarm'), `seed ${seed}`).toEqual([])

    run.inject('feed-rate-change', { rampMinutes: 10 }).run(300)
    const depth = site.tags['froth.depth'].nominal
    for (const n of range(1, site.parameters.cells + 1))
      expect(run.truth(`cell${n}.depth`), `seed ${seed}`).toBeCloseTo(depth, 0)

    const named = mappableTags(plant).filter(({ name }) => name)
    const names = named.map(({ name }) => name)
    expect(
      matchByName(
        plant,
        names.map((name) => ({ name, unit: '' })),
      ),
    ).toEqual(
      zipObject(
        names,
        named.map(({ id }) => ({ tag: id })),
      ),
    )
  }
  expect(
    refusals.filter((message) => !/would float \d+ % of its feed|more rows or larger cells/.test(message)),
  ).toEqual([])
  expect(refusals.length).toBeLessThan(SITES / 3)
})
