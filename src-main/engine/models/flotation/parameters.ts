/** The usual values give typical figures, and are fitted to no real plant. */
import { parameterGroup } from '../../plants/parameters'

export const PARAMETERS = {
  ...parameterGroup('Size', {
    rows: ['Rows', 1, '', [1, 8], { whole: true }],
    cells: ['Cells in a row', 4, '', [1, 12], { whole: true }],
    'cell.area': ['Cell area', 53.2, 'm²', [0.5, 120]],
    'cell.height': ['Cell height', 3.2, 'm', [1, 10]],
  }),
  ...parameterGroup('Prices', {
    'price.copper': ['Copper in the concentrate', 81, '$/t per % Cu', [1, 1000]],
    'price.treatment': ['Treatment of the concentrate', 110, '$/t', [0, 2000]],
    'price.penalty': ['Penalty for a low grade', 4, '$/t per (% Cu)²', [0, 100]],
    'price.penaltyBelow': ['Grade below which the penalty is paid', 12, '% Cu', [0, 35]],
    'price.air': ['Air to a cell', 8, '$/h per (cm/s)²', [0, 500]],
    'price.collector': ['Collector', 6, '$/kg', [0, 100]],
    'price.frother': ['Frother', 4, '$/kg', [0, 100]],
  }),
  ...parameterGroup('Ore and pulp', {
    'copper.liberated': ['Copper in liberated mineral', 34.6, '% Cu', [25, 35]],
    'copper.locked': ['Copper in locked particles', 8, '% Cu', [6, 20]],
    'copper.gangue': ['Copper in gangue', 0.02, '% Cu', [0, 0.05]],
    liberation: ['Share of the copper that is liberated at 150 µm', 0.78, '', [0.3, 1]],
    'liberation.slope': ['Liberation lost to a coarser grind', 0.002, 'per µm', [0, 0.005]],
    'ore.density': ['Density of the ore', 2.7, 't/m³', [2, 5]],
    'pulp.solids': ['Solids in the feed pulp', 32, '%', [15, 55]],
    'pulp.gas': ['Gas hold-up', 12, '%', [3, 30]],
    'concentrate.solids': ['Solids in the concentrate', 0.35, 't/m³', [0.15, 1]],
  }),
  ...parameterGroup('Flotation', {
    'rate.liberated': ['Flotation rate of liberated mineral', 1.5, 'per min', [0.1, 10]],
    'rate.locked': ['Flotation rate of locked particles', 0.4, 'per min', [0.02, 5]],
    'rate.gangue': ['Flotation rate of gangue', 0.008, 'per min', [0.0002, 0.1]],
    'dose.liberated': ['Collector that floats liberated mineral at half its rate', 11, 'g/t', [1, 150]],
    'dose.locked': ['Collector that floats locked particles at half their rate', 19, 'g/t', [1, 250]],
    'dose.gangue': ['Collector that doubles the rate of gangue', 35, 'g/t', [3, 500]],
    'tarnish.rate': ['Share of the rate that tarnished mineral loses', 0.8, '', [0, 1]],
    'tarnish.demand': ['Extra collector that tarnished mineral takes', 6, 'times', [0, 30]],
    'gangue.air': ['Exponent of air in the rate of gangue', 0.85, '', [0, 3]],
    'gangue.frother': ['Frother that adds the usual rate of gangue again', 40, 'g/t', [5, 400]],
    'bubble.smallest': ['Bubble size with ample frother', 0.9, 'mm', [0.3, 3]],
    'bubble.growth': ['Extra bubble size with no frother', 2.2, 'mm', [0.2, 6]],
    'bubble.frother': ['Frother that all but stops coalescence', 25, 'g/t', [3, 200]],
  }),
  ...parameterGroup('Froth', {
    'drainage.liberated': ['Drainage of liberated mineral from 25 cm of froth', 0.8, 'per min', [0.05, 10]],
    'drainage.locked': ['Drainage of locked particles from 25 cm of froth', 1.6, 'per min', [0.1, 20]],
    'drainage.gangue': ['Drainage of gangue from 25 cm of froth', 6, 'per min', [0.3, 60]],
    'drainage.exponent': ['Exponent of depth in the drainage of gangue', 1.5, '', [0.5, 3]],
    'air.recovery': ['Share of the air that leaves over the lip, at best', 0.3, '', [0.03, 0.5]],
    'air.peak': ['Air at which that share peaks', 1.3, 'cm/s', [0.5, 3]],
    'froth.frother': ['Frother that gives half the most stable froth', 20, 'g/t', [1, 200]],
  }),
}

export type Parameters = Readonly<Record<keyof typeof PARAMETERS, number>>
