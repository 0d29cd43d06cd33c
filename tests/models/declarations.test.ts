import { expect, test } from 'vitest'
import { buildPlant } from '#main/engine/plants/build'
import { MODELS } from '#main/engine/plants/bundled'

const { model } = MODELS.find(({ id }) => id === 'fermenter')
const site = { format: 1, id: 'trial', title: 'Trial', basedOn: 'spoilt' }

function buildWith(spoil) {
  const declare = (...given) => {
    const declaration = structuredClone(model.declare(...given))
    spoil(declaration, (id) => declaration.tags.find((tag) => tag.id === id))
    return declaration
  }
  return buildPlant(site, { id: 'spoilt', model: { ...model, declare }, ancestors: [] })
}

test('the declaration that the others spoil is sound', () => {
  expect(buildWith(() => {}).model).toBe('spoilt')
})

test.each([
  [
    'scanSeconds: must be a multiple of the tick, 10 s',
    (d) => Object.assign(d, { tickSeconds: 10, scanSeconds: 25 }),
  ],
  ['supervisorMinutes: must be a multiple', (d) => (d.supervisorMinutes.usual = 20)],
  ['supervisorMinutes: must be from 15 to 120', (d) => (d.supervisorMinutes.usual = 150)],
  [
    'tags.volume.sensor.everySeconds: must be a multiple',
    (_, tag) => (tag('volume').sensor.everySeconds = 1000),
  ],
  [
    'tags.volume.sensor.delaySeconds: must be a multiple',
    (_, tag) => (tag('volume').sensor.delaySeconds = 60),
  ],
  ['loops.volume.resetMinutes: must be 0, or at least', (d) => (d.loops[0].resetMinutes = 1)],
  ['tags: "volume" is declared twice', (d, tag) => d.tags.push(tag('volume'))],
  ['loops: "volume" is declared twice', (d) => d.loops.push(d.loops[0])],
  [
    '"li1" is already the name of volume',
    (_, tag) => ([tag('volume').name, tag('biomass').name] = ['li1', 'LI1']),
  ],
  ['there is no tag "profit"', (_, tag) => (tag('profit').id = 'margin')],
  ['"profit" is not a derived tag', (_, tag) => (tag('profit').role = 'process')],
  ['the first number must be less than the second', (_, tag) => (tag('volume').range = [10, 1])],
  ['specification[0].tag: there is no tag "biomas"', (d) => (d.objective.specification[0].tag = 'biomas')],
  [
    'tracking.target: "volume" is not a target',
    (d) => (d.objective.tracking = { tag: 'biomass', target: 'volume' }),
  ],
  ['loops.volume.pv: there is no tag "volum"', (d) => (d.loops[0].pv = 'volum')],
  ['loops.volume.pv: "feed.strength" is not measured', (d) => (d.loops[0].pv = 'feed.strength')],
  ['loops.volume.setpoint: "volume" is not a set-point', (d) => (d.loops[0].setpoint = 'volume')],
  ['loops.volume.output: "growth" is not an actuator', (d) => (d.loops[0].output = 'growth')],
  ['loops.volume.integralTag: "growth" is not a derived tag', (d) => (d.loops[0].integralTag = 'growth')],
  ['loops.volume.cross: there is no loop "level"', (d) => (d.loops[0].cross[0].loop = 'level')],
  ['"volume" is not a disturbance or a health tag', (d) => (d.faults[0].tag = 'volume')],
  ['"feed.strength" is not measured', (d) => (d.faults[0].effect = 'bias')],
  ['"feed.strength" is not an actuator', (d) => (d.faults[0].effect = 'stuck')],
  ['faults.feed-strength-change.item: there is no item "pump"', (d) => (d.faults[0].item = 'pump')],
  ['"culture.vigour" is not shown to the operator', (d) => (d.alarms[0].tag = 'culture.vigour')],
  ['suppressWhen: there is no tag "feed"', (d) => (d.alarms[0].suppressWhen = [{ tag: 'feed', below: 1 }])],
  ['lab.tags: there is no tag "sugar"', (d) => d.lab.tags.push('sugar')],
  ['stopped: "growth" is not an input or a state', (d) => (d.stopped.growth = 0)],
  [
    'procedures.start-up: there is no loop "level"',
    (d) => (d.procedures[0].steps[0].actions[0].loop = 'level'),
  ],
  ['"growth" is not for an operator to set', (d) => (d.procedures[1].steps[0].actions[0].tag = 'growth')],
  ['display: there is no tag "biomas"', (d) => (d.display.plot.y = 'biomas')],
  ['alarm', (d) => (d.alarm = [])],
  ['trainingScenario', (d) => delete d.trainingScenario],
])('a wrong declaration is refused with: %s', (message, spoil) => {
  expect(() => buildWith(spoil)).toThrow('The model "spoilt"')
  expect(() => buildWith(spoil)).toThrow(message)
})
