/** The two rougher cells of Li et al. (2017), under their PI grade loops. */
import { defineModel } from '../../plants/model'
import { ALARMS } from './alarms'
import { CellsDynamics, TICK_SECONDS } from './dynamics'
import { FAULTS, ITEMS } from './faults'
import { cellProcedures, LOOPS, stoppedCells } from './operation'
import { PARAMETERS } from './parameters'
import { TAGS } from './tags'

export default defineModel({
  version: 1,
  summary:
    "The Q-learning paper's two cells: set four grade loops so that the economic benefit meets its target.",
  parameters: PARAMETERS,
  dynamics: (p, tags) => new CellsDynamics(p, tags),
  declare: (_p, nominal) => ({
    tickSeconds: TICK_SECONDS,
    scanSeconds: TICK_SECONDS,
    supervisorMinutes: { usual: 30, range: [10, 120] },
    // Its set-points rightly swing to near zero and back, and the feed limits bound what follows.
    guard: { mostMove: 4 },
    tags: TAGS,
    objective: {
      specification: [
        { tag: 'concentrate.grade', min: 0.21 },
        { tag: 'recovery', min: 40 },
      ],
      tracking: { tag: 'profit', target: 'target' },
      // A target can be met with a worthless product.
      offSpecificationCost: 1,
    },
    loops: LOOPS,
    stepTestOpensLoops: true,
    faults: FAULTS,
    items: ITEMS,
    alarms: ALARMS,
    lab: { tags: LOOPS.map(({ pv }) => pv), minutes: 30, cost: 0.5, noise: 0.005 },
    stopped: stoppedCells(nominal),
    procedures: cellProcedures(nominal),
    usualController: 'q-learning',
    trainingScenario: 'cells-tracking',
    display: {
      headline: ['target', 'recovery'],
      trends: ['profit', 'cell1.feed', 'cell1.concentrate.grade', 'cell1.tail.grade'],
      plot: { x: 'recovery', y: 'concentrate.grade', title: 'Grade and recovery' },
      speed: 300,
    },
  }),
})
