/** The two rougher cells of Li et al. (2017), under their PI grade loops. */
import type { Plant, PlantDefinition } from '../plant'
import { ALARMS } from './alarms'
import { cellDynamics, TICK_SECONDS } from './dynamics'
import { FAULTS, ITEMS } from './faults'
import { LOOPS, PROCEDURES, STOPPED } from './operation'
import { TAGS } from './tags'

const ID = 'flotation-cells'

const cells: Plant = {
  id: ID,
  title: 'Flotation cells',
  summary:
    "The Q-learning paper's two cells: set four grade loops so that the economic benefit meets its target.",
  mimic: ID,
  tickSeconds: TICK_SECONDS,
  scanSeconds: TICK_SECONDS,
  supervisorMinutes: { usual: 30, range: [10, 120] },
  tags: TAGS,
  loops: LOOPS,
  stepTestOpensLoops: true,
  faults: FAULTS,
  items: ITEMS,
  alarms: ALARMS,
  lab: { tags: LOOPS.map(({ pv }) => pv), minutes: 30, cost: 0.5, noise: 0.005 },
  stopped: STOPPED,
  procedures: PROCEDURES,
  specification: [
    { tag: 'concentrate.grade', min: 0.21 },
    { tag: 'recovery', min: 40 },
  ],
  tracking: { tag: 'profit', target: 'target' },
  usualController: 'q-learning',
  trainingScenario: 'cells-tracking',
  display: {
    headline: ['target', 'recovery'],
    trends: ['profit', 'cell1.feed', 'cell1.concentrate.grade', 'cell1.tail.grade'],
    plot: { x: 'recovery', y: 'concentrate.grade', title: 'Grade and recovery' },
    speed: 300,
  },
  dynamics: cellDynamics,
}

export default [{ id: ID, create: () => cells }] satisfies PlantDefinition[]
