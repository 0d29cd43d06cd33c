/** What a record can teach the bank. */
import type { Fitting } from '../../plants/model'
import type { Parameters } from './parameters'
import { bankReplay, BLOCK_MINUTES } from './replay'

const DOSE = 'collector/feed.grade'
const SETPOINTS = ['froth.depth', 'air', DOSE, 'frother']
/** Not the hidden ore: a bend could turn its meaning round. */
const FEED = ['feed.rate', 'feed.grade']

export const FITTING: Fitting<keyof Parameters> = {
  // The rates set the plant's level, and may be anything. The rest set its shape, which a month of data would
  // otherwise twist to suit the smallest fault in the equations.
  priors: {
    'rate.liberated': 0.6,
    'rate.locked': 0.6,
    'rate.gangue': 0.6,
    liberation: 0.05,
    'dose.liberated': 0.25,
    'dose.locked': 0.25,
    'dose.gangue': 0.25,
    'tarnish.demand': 0.25,
    'gangue.air': 0.15,
    'gangue.frother': 0.25,
    'bubble.frother': 0.2,
    'drainage.liberated': 0.25,
    'drainage.locked': 0.25,
    'drainage.exponent': 0.12,
    'air.peak': 0.12,
    'froth.frother': 0.25,
  },
  outputs: ['concentrate.grade', 'tail.grade', 'concentrate.flow'],
  blockMinutes: BLOCK_MINUTES,
  stoppedBy: ['feed.rate', 'feed.gate', 'air'],
  bends: {
    quantities: { copper: 'Flotation rate of copper', gangue: 'Flotation rate of gangue' },
    terms: [...SETPOINTS, ...FEED, ...SETPOINTS.map((input) => `${input}*${input}`)],
  },
  replay: bankReplay,
}
