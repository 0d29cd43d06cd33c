import { meanBy } from 'es-toolkit'
import { faultPlanSchema } from '#shared/action'
import { builtInPolicies } from '#main/engine/control/built-in'
import { Estimator } from '#main/engine/control/mpc/estimator'
import { createSupervisor } from '#main/engine/control/policies'
import { Episode } from '#main/engine/episodes/episode'
import { measureRun } from '#main/engine/episodes/measure'
import { slotOf } from '#main/engine/plants/plant'
import { bundledScenarioOn } from '#main/engine/plants/scenario-on'
import { getPlant } from '../support/plants'

export const BANK = getPlant('flotation-bank')

export const builtIn = (plant, name = 'mpc') => builtInPolicies(plant).find((policy) => policy.name === name)

export function scenarioFor(plant, hours, faults = []) {
  return { ...bundledScenarioOn(plant), hours, faults: faults.map((plan) => faultPlanSchema.parse(plan)) }
}

export function profitOf(scenario, controller, seeds) {
  return meanBy(
    seeds,
    (seed) => measureRun({ scenario, seed, controller, mode: 'learned' }).performance.meanProfit,
  )
}

export function shareOn(plant, hours, seeds) {
  const [fixed, mpc, yardstick] = ['fixed', 'mpc', 'true-ore'].map((name) =>
    profitOf(scenarioFor(plant, hours), builtIn(plant, name), seeds),
  )
  return (mpc - fixed) / (yardstick - fixed)
}

/**
 * Runs the law period by period, and gives what it thought beside what was true. `show` may change what the
 * law sees, or return false so that it is not asked; `overrule` gives the set-points that the plant gets.
 */
export function follow(scenario, seed, { show = () => true, overrule = (wanted) => wanted } = {}) {
  const episode = new Episode({ scenario, controller: builtIn(BANK, 'fixed'), mode: 'learned' })
  const policy = builtIn(episode.plant)
  const law = createSupervisor(policy, episode.plant)
  const estimator = new Estimator(episode.plant, episode.plant, policy.law, policy.tags.reads)
  const [seen, memory, rows] = [episode.reset(seed), law.start(), []]
  const wanted = new Float64Array(policy.tags.writes.length)
  const byId = (values) => (id) => values[slotOf(episode.plant, id)]
  for (let period = 0, done = false; !done; period++) {
    const shown = { ...structuredClone(seen), truth: null }
    if (show(shown, period) !== false) {
      law.decide(memory, shown, wanted)
      rows[period] = {
        wanted: [...wanted],
        remark: law.explain(memory, shown, wanted),
        estimated: byId(estimator.now(memory.estimate)),
        actual: byId(episode.simulation.truth.slice()),
      }
    }
    done = episode.step(overrule(wanted, period)).done
  }
  return rows
}

/** The root mean square of ln(estimated/true). */
export function errorIn(rows, id) {
  return Math.sqrt(
    meanBy(rows.filter(Boolean), ({ estimated, actual }) => Math.log(estimated(id) / actual(id)) ** 2),
  )
}
