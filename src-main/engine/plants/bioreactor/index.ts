/** A continuous fermenter on substrate-inhibited kinetics of the Agrawal type. Its prices are invented. */
import type { Plant, PlantDefinition } from '../plant'
import { bioreactorAlarms } from './alarms'
import { BioreactorDynamics, SAMPLE_HOURS } from './dynamics'
import { bioreactorFaults, ITEMS } from './faults'
import { bioreactorLoops, bioreactorProcedures, STOPPED } from './operation'
import { BEST_PROFIT, bioreactorTags } from './tags'
import { HARSH, PLAIN, type Variant } from './variants'

function createBioreactor(variant: Variant): Plant {
  const { id, title, summary, specification } = variant
  const tags = bioreactorTags(variant)
  return {
    id,
    title,
    summary,
    mimic: 'bioreactor',
    tickSeconds: 3600 * SAMPLE_HOURS,
    scanSeconds: 3600 * SAMPLE_HOURS,
    supervisorMinutes: { usual: 60 * SAMPLE_HOURS, range: [60 * SAMPLE_HOURS, 120] },
    tags,
    loops: bioreactorLoops(variant),
    stepTestOpensLoops: true,
    faults: bioreactorFaults(tags),
    items: ITEMS,
    alarms: bioreactorAlarms(variant),
    lab: {
      tags: ['biomass', 'substrate', 'feed.strength', 'culture.activity'],
      minutes: 60,
      cost: 10,
      noise: 0.01,
    },
    stopped: STOPPED,
    procedures: bioreactorProcedures(variant),
    specification: [
      { tag: 'biomass', min: specification.biomass },
      { tag: 'substrate', max: specification.substrate },
    ],
    bestSteadyProfit: BEST_PROFIT,
    usualController: 'smne',
    trainingScenario: `${id}-random-start`,
    display: {
      headline: ['biomass', 'substrate'],
      trends: ['biomass', 'substrate', 'volume', 'growth'],
      plot: { x: 'substrate', y: 'biomass', title: 'Biomass and substrate' },
      speed: 1800,
    },
    dynamics: new BioreactorDynamics(tags, variant.swing),
  }
}

export default [PLAIN, HARSH].map((variant): PlantDefinition => {
  return { id: variant.id, create: () => createBioreactor(variant) }
})
