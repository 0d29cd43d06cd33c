/** Kinetics of the Agrawal type, with invented prices. Flows, levels and costs usually follow the vessel's size. */
import { parameterGroup } from '../../plants/parameters'

const sized = (power: number): { follows: { size: string; power: number } } => ({
  follows: { size: 'vessel.brim', power },
})

export const PARAMETERS = {
  ...parameterGroup('Size', {
    'vessel.brim': ['Volume at which the vessel overflows', 9, 'm³', [0.09, 900]],
    'flow.strong': ['Strong feed, wide open', 1.2, 'm³/h', [0.001, 1000], sized(1)],
    'flow.dilute': ['Dilute feed, wide open', 2.5, 'm³/h', [0.001, 1000], sized(1)],
    'flow.harvest': ['Harvest, wide open at the brim', 4, 'm³/h', [0.001, 2000], sized(1)],
    'flow.permeate': ['Permeate, wide open at the brim', 2, 'm³/h', [0.001, 1000], sized(1)],
  }),
  ...parameterGroup('Prices', {
    'price.cells': ['Cells sold', 12, '$/kg', [0.1, 1000]],
    'price.strong': ['Strong feed', 40, '$/m³', [0, 1000]],
    'price.dilute': ['Dilute feed', 4, '$/m³', [0, 1000]],
    'price.effluent': ['Treatment of unused substrate', 0.025, '$/m³ per (kg/m³)²', [0, 1]],
    'price.harvest': ['Pumping the harvest', 6, '$/h per (m³/h)²', [0, 10_000], sized(-1)],
    'price.membrane': ['Driving the membrane', 10, '$/h per (m³/h)²', [0, 10_000], sized(-1)],
    'price.aeration': ['Aeration', 1, '$/h per m³ per (kg/m³/h)²', [0, 100]],
    'price.antifoam': [
      'Antifoam, above seven ninths of the brim',
      5,
      '$/h per (m³)²',
      [0, 10_000],
      sized(-1),
    ],
    'book.cells': ['Book value of cells in the vessel', 9.6, '$/kg', [0, 1000]],
    'book.substrate': ['Book value of substrate in the vessel', 1.25, '$/kg', [0, 100]],
    'book.broth': ['Book cost of broth in the vessel', 46, '$/m³', [0, 1000]],
  }),
  ...parameterGroup('Culture and feed', {
    'growth.rate': [
      'Growth rate for each kg/m³ of substrate, when starved',
      0.032,
      'm³/kg per h',
      [0.003, 0.15],
    ],
    'growth.inhibition': ['Substrate at which growth peaks', 24, 'kg/m³', [10, 100]],
    yield: ['Yield of cells for each kg/m³ of substrate', 0.008, 'm³/kg', [0.002, 0.02]],
    'swing.size': ['Slow swing in the growth rate', 0, '%', [0, 40]],
    'swing.hours': ['Period of that swing', 50, 'h', [5, 500]],
    'dilute.strength': ['Substrate in the dilute feed', 40, 'kg/m³', [0, 80]],
    'membrane.blinding': ['Biomass that blinds the membrane', 30, 'kg/m³', [15, 200]],
  }),
}

export type Parameters = Readonly<Record<keyof typeof PARAMETERS, number>>

/** The vessel's size, as a multiple of the usual one's. */
export function sizeOf(p: Parameters): number {
  return p['vessel.brim'] / PARAMETERS['vessel.brim'].value
}
