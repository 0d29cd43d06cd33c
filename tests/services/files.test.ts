import { bundledScenario, getPlant } from '../support/plants'
/** Scenario and policy files, and the policy library. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { builtInPolicies } from '#main/engine/control/built-in'
import { resolveController } from '#main/services/controllers'
import { addPolicy, renamePolicy } from '#main/services/policy-library'
import { bundledScenarios } from '#main/engine/plants/bundled'
import { parseScenario, resolveScenario, savedScenarios, saveScenario } from '#main/services/scenarios'
import { scratchDir, testServices } from '../support/services'

function fileOf(content) {
  const file = join(scratchDir(), 'file.json')
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content))
  return file
}

describe('a scenario file', () => {
  const scenario = { id: 'mine', title: 'Mine', plant: 'flotation-bank', hours: 2 }

  test('needs only an id, a title, a plant and a length', () => {
    expect(resolveScenario(testServices(), fileOf(scenario))).toMatchObject({
      ...scenario,
      faults: [],
      mode: 'manual',
    })
  })

  test('keeps the one µ in a page of English', () => {
    const mine = { ...bundledScenario('variable-ore'), id: 'mine', title: 'Grind at 75 µm' }
    expect(resolveScenario(testServices(), fileOf(mine)).title).toBe('Grind at 75 µm')
  })

  test.each([
    [{ hours: 'two' }, /hours: must be a number/],
    [{ hours: 9000 }, /hours: a run lasts at most a year/],
    [{ format: 2 }, /format: this version reads format 1/],
    [{ hours: undefined, hourz: 2 }, /unknown field "hourz"/],
    [{ plant: 'mill' }, /plant: Unknown plant "mill"/],
    [{ settings: { cells: 13 } }, /settings.cells: .* from 1 to 12/],
    [{ start: { air: 9 } }, /start.air: Air of 9 is out of range/],
    [{ start: { recovery: 90 } }, /start.recovery: .* is a result/],
    [{ faults: [{ fault: 'air-loss' }, { fault: 'gremlins' }] }, /faults\[1\].*Unknown fault "gremlins"/],
    [{ faults: [{ fault: 'air-loss', rampMinutes: -1 }] }, /faults\[0\].rampMinutes/],
    [{ wander: [{ tag: 'air', sigma: 0.1, hours: 1 }] }, /wander\[0\].tag: Unknown disturbance "air"/],
    [
      { script: [{ minutes: 1, action: { type: 'set', tag: 'air', value: 0 } }] },
      /script\[0\].action: Air of 0/,
    ],
  ])('with %j is refused by the name of the field', (change, message) => {
    expect(() => resolveScenario(testServices(), fileOf({ ...scenario, ...change }))).toThrow(message)
  })

  test('that is bundled is valid, and survives being saved and read again', () => {
    for (const bundled of bundledScenarios())
      expect(parseScenario(testServices(), JSON.parse(JSON.stringify(bundled)), bundled.id)).toEqual(bundled)
  })
})

describe('saving a scenario', () => {
  const titled = (title, id = 'mine') =>
    parseScenario(testServices(), { id, title, plant: 'flotation-bank', hours: 2 }, title)
  const savedIn = (services) => savedScenarios(services).map(({ id, title }) => `${id}: ${title}`)

  test('gives each new one an id of its own', () => {
    const services = testServices()
    for (const title of ['A', 'B', 'C']) saveScenario(services, titled(title), { ifTaken: 'number' })
    expect(savedIn(services)).toEqual(['mine: A', 'mine-2: B', 'mine-3: C'])
  })

  test('replaces the version that was edited, and any other only when told to', () => {
    const services = testServices()
    const edit = (title, ifTaken) => saveScenario(services, titled(title), { ifTaken, basedOn: titled('A') })
    edit('A', 'ask')
    edit('B', 'ask')
    expect(edit('C', 'ask')).toEqual({ takenBy: { title: 'B', bundled: false } })
    expect(savedIn(services)).toEqual(['mine: B'])
    edit('C', 'replace')
    expect(savedIn(services)).toEqual(['mine: C'])
  })

  test('never replaces a bundled one', () => {
    const services = testServices()
    const outcome = saveScenario(services, titled('A', 'steady-ore'), { ifTaken: 'replace' })
    expect(outcome).toEqual({ takenBy: { title: 'Steady ore', bundled: true } })
    expect(savedIn(services)).toEqual([])
  })
})

describe('a policy file', () => {
  const policy = builtInPolicies(getPlant('flotation-bank')).find(({ name }) => name === 'fixed')
  const resolve = (content, scenario = 'variable-ore') =>
    resolveController(testServices(), bundledScenario(scenario), fileOf(content))

  test.each([
    ['cut short', JSON.stringify(policy).slice(0, 60), /is not valid JSON/],
    ['without its law', { ...policy, law: undefined }, /not a usable policy: law/],
    [
      'with a word for a number',
      { ...policy, law: { kind: 'fixed', values: [1, 'x'] } },
      /damaged in its law: values\[1\]/,
    ],
    ['short of a value', { ...policy, law: { kind: 'fixed', values: [25] } }, /1 values for 4 set-points/],
    [
      'that reads what is not measured',
      { ...policy, tags: { ...policy.tags, reads: ['feed.p80'] } },
      /reads "feed.p80"/,
    ],
  ])('%s is refused with the cause', (_name, content, message) => {
    expect(() => resolve(content)).toThrow(message)
  })

  test('is refused on a plant that it does not fit', () => {
    expect(() => resolve(policy, 'bioreactor-steady')).toThrow(/is for flotation-bank, not bioreactor/)
  })

  test.each(['fixed', 'Fixed set-points', 'FIXED SETPOINTS', 'Q-Learning'])(
    'cannot pass for the built-in %s',
    (name) => {
      const services = testServices()
      const own = { ...policy, name, data: 'Made by hand.' }
      expect(resolve(own).name).toBe(`${name} (file)`)
      expect(addPolicy(services, own).name).toBe(`${name} (2)`)
      expect(() => renamePolicy(services, `${name} (2)`, name)).toThrow(/already a controller/)
    },
  )

  test('never takes the name of another in the library', () => {
    const services = testServices()
    expect([policy, policy].map((each) => addPolicy(services, each).name)).toEqual(['fixed (2)', 'fixed (3)'])
    expect(() => renamePolicy(services, 'fixed (2)', 'fixed (3)')).toThrow(/already a controller/)
    renamePolicy(services, 'fixed (2)', 'A/B <shift>')
    expect(resolveController(services, bundledScenario('variable-ore'), 'A/B <shift>').law).toEqual(
      policy.law,
    )
  })
})
