/** What a record can teach the bank. */
import type { Fitting } from '../../plants/model'
import type { Parameters } from './parameters'
import { bankReplay, BLOCK_MINUTES } from './replay'

const DOSE = 'collector/feed.grade'
const SETPOINTS = ['froth.depth', 'air', DOSE, 'frother']
const FEED = ['feed.rate', 'feed.grade', 'feed.oxidised', 'feed.p80']

export const FITTING: Fitting<keyof Parameters> = {
  priors: {
    liberation: 0.1,
    'rate.liberated': 0.6,
    'rate.locked': 0.6,
    'rate.gangue': 0.6,
    'dose.liberated': 0.6,
    'dose.locked': 0.6,
    'dose.gangue': 0.6,
    'tarnish.demand': 0.6,
    'gangue.air': 0.4,
    'gangue.frother': 0.6,
    'bubble.frother': 0.5,
    'drainage.liberated': 0.6,
    'drainage.locked': 0.6,
    'drainage.exponent': 0.3,
    'air.peak': 0.25,
    'froth.frother': 0.6,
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
