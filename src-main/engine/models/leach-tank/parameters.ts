/** The usual values give typical figures, and are fitted to no real plant. */
import { parameterGroup } from '../../plants/parameters'

export const PARAMETERS = {
  ...parameterGroup('Size', {
    throughput: ['Ore fed', 100, 't/h', [50, 200]],
    volume: ['Volume of the tank', 100, 'm³', [50, 200]],
    pulp: ['Pulp for each tonne of ore', 2, 'm³/t', [1.5, 4]],
    'valve.size': ['Acid valve, wide open', 16, 't/h', [5, 30]],
  }),
  ...parameterGroup('Ore', {
    'rate.copper': ['Leaching rate of copper', 0.9, 'per h per g/L', [0.2, 2]],
    'rate.carbonate': ['Acid that carbonate takes', 0.6, 'per h per %', [0, 2]],
  }),
  ...parameterGroup('Prices', {
    'price.copper': ['Copper in solution', 6000, '$/t', [2000, 12_000]],
    'price.acid': ['Acid, and the lime to neutralise it', 300, '$/t', [50, 600]],
  }),
}

export type Parameters = Readonly<Record<keyof typeof PARAMETERS, number>>
