/** Copper roughers for training: rows of cells in series. */
import { UserError } from '#shared/errors'
import { formatNumber } from '#shared/format'
import { defineModel } from '../../plants/model'
import { bankAlarms } from './alarms'
import { BankDynamics, SCAN_SECONDS, TICK_SECONDS } from './dynamics'
import { bankFaults, bankItems } from './faults'
import { FITTING } from './fitting'
import { sizeHydraulics } from './hydraulics'
import { bankLoops, bankProcedures, stoppedBank } from './operation'
import { PARAMETERS } from './parameters'
import { bankTags, USUAL_FEED_RATE } from './tags'

/** m³ and t/h, above the largest cells and concentrators that are built. */
const LARGEST_CELL = 700
const MOST_FEED = 20_000

export default defineModel({
  version: 2,
  summary: 'A copper rougher: cells in series, with level, air and reagent loops and an on-stream analyser.',
  parameters: PARAMETERS,
  dynamics: (p, tags, bend) => new BankDynamics(p, tags, bend),
  fitting: FITTING,

  declare(p, nominal) {
    const { cells } = p
    const volume = p['cell.area'] * p['cell.height']
    if (Math.round(volume) > LARGEST_CELL)
      throw new UserError(
        `parameters.cell.area: With its height, a cell would hold ${formatNumber(volume)} m³. It takes up to ${LARGEST_CELL} m³.`,
      )
    const feedRate = nominal['feed.rate'] ?? USUAL_FEED_RATE
    if (feedRate > MOST_FEED)
      throw new UserError(
        `tags.feed.rate.nominal: Feed rate of ${feedRate} t/h is out of range: it takes 0 to ${MOST_FEED} t/h.`,
      )
    const tags = bankTags(p, feedRate)
    return {
      tickSeconds: TICK_SECONDS,
      scanSeconds: SCAN_SECONDS,
      supervisorMinutes: { usual: 30, range: [10, 120] },
      tags,
      objective: {
        specification: [
          { tag: 'concentrate.grade', min: 11 },
          { tag: 'recovery', min: 85 },
        ],
      },
      guard: {
        loopTolerance: 0.15,
        product: 'concentrate.grade',
        balanceTolerance: 0.08,
        balance: { label: 'the copper balance', items: ['analyser', 'feed-system'] },
      },
      loops: bankLoops(cells, sizeHydraulics(p, feedRate).levelGain),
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
      usualController: 'q-learning',
      trainingScenario: 'variable-ore',
      display: {
        headline: ['recovery', 'concentrate.grade'],
        trends: ['concentrate.grade', 'tail.grade', 'feed.grade', 'collector'],
        plot: { x: 'recovery', y: 'concentrate.grade', title: 'Grade and recovery' },
        speed: 60,
      },
    }
  },
})
