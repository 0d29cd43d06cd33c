/** A copper rougher for training. Its coefficients give typical figures and are fitted to no real plant. */
import type { Plant, PlantDefinition } from '../plant'
import { bankAlarms } from './alarms'
import { BankDynamics, SCAN_SECONDS, TICK_SECONDS } from './dynamics'
import { bankFaults, bankItems } from './faults'
import { bankLoops, bankProcedures, stoppedBank } from './operation'
import { bankSlots } from './slots'
import { bankTags } from './tags'

const ID = 'flotation-bank'
const SETTINGS = [{ id: 'cells', label: 'Cells', usual: 4, range: [2, 10] }] as const

function createBank({ cells }: Record<string, number>): Plant {
  const tags = bankTags(cells)
  return {
    id: ID,
    settings: SETTINGS,
    title: 'Flotation bank',
    summary:
      'A copper rougher: cells in series, with level, air and reagent loops and an on-stream analyser.',
    mimic: ID,
    tickSeconds: TICK_SECONDS,
    scanSeconds: SCAN_SECONDS,
    supervisorMinutes: { usual: 30, range: [10, 120] },
    tags,
    loops: bankLoops(cells),
    stepTestOpensLoops: false,
    faults: bankFaults(tags, cells),
    items: bankItems(cells),
    alarms: bankAlarms(cells),
    lab: {
      tags: ['feed.grade', 'concentrate.grade', 'tail.grade', 'feed.oxidised', 'feed.p80'],
      minutes: 30,
      cost: 150,
      noise: 0.01,
    },
    stopped: stoppedBank(cells),
    procedures: bankProcedures(cells),
    specification: [
      { tag: 'concentrate.grade', min: 11 },
      { tag: 'recovery', min: 85 },
    ],
    usualController: 'q-learning',
    trainingScenario: 'variable-ore',
    display: {
      headline: ['recovery', 'concentrate.grade'],
      trends: ['concentrate.grade', 'tail.grade', 'feed.grade', 'collector'],
      plot: { x: 'recovery', y: 'concentrate.grade', title: 'Grade and recovery' },
      speed: 60,
    },
    dynamics: new BankDynamics(bankSlots(tags, cells)),
  }
}

export default [{ id: ID, settings: SETTINGS, create: createBank }] satisfies PlantDefinition[]
