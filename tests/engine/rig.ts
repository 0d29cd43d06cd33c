import { faultPlanSchema } from '#shared/action'
import { scenarioSchema } from '#shared/scenario'
import { builtInPolicies } from '#main/engine/control/built-in'
import { manualPolicy, unattendedMode } from '#main/engine/control/policies'
import { slotOf } from '#main/engine/plants/plant'
import { Simulation } from '#main/engine/simulation/simulation'
import { getPlant } from '../support/plants'

export const BANK = 'flotation-bank'

export function scenarioOf(fields = {}) {
  return scenarioSchema.parse({ id: 'test', title: 'Test', plant: BANK, hours: 1000, ...fields })
}

export function bundled(name, plant = BANK) {
  return builtInPolicies(getPlant(plant)).find((policy) => policy.name === name)
}

/** A watched simulation with no sensor noise, spoken to in tag ids and minutes. */
export function rig(fields = {}, { controller = undefined, mode = undefined, seed = 1, ...options } = {}) {
  const scenario = scenarioOf(fields)
  const policy = controller ?? manualPolicy(scenario.plant)
  const simulation = new Simulation(
    { scenario, seed, controller: policy, mode: mode ?? unattendedMode(policy, scenario) },
    { watched: true, noisy: false, ...options },
  )
  const { plant } = simulation
  const events = []
  const self = {
    simulation,
    plant,
    truth: (id) => simulation.truth[slotOf(plant, id)],
    shown: (id) => simulation.shown[slotOf(plant, id)],
    loop: (id) => simulation.loops.find((loop) => loop.id === id),
    alarm: (id) => simulation.status.alarms.find((alarm) => alarm.id === id),
    events(kind) {
      events.push(...simulation.journal.take())
      return events.filter((event) => event.kind === kind)
    },
    run(minutes) {
      simulation.advance(Math.round((60 * minutes) / plant.tickSeconds))
      return self
    },
    act(action) {
      simulation.act(action)
      return self
    },
    set: (tag, value) => self.act({ type: 'set', tag, value }),
    inject: (fault, plan = {}) =>
      self.act({ type: 'inject', plan: faultPlanSchema.parse({ fault, ...plan }) }),
    clear: (index = 0) => self.act({ type: 'clear', index }),
    /** Reads something `count` times, running on before each. */
    sample: (count, minutes, read) => Array.from({ length: count }, () => read(self.run(minutes))),
  }
  return self
}
