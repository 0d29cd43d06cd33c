/** The usual values are Table I of Li et al. (2017), and its M_r and N_r. */
import { parameterGroup, usualValues } from '../../plants/parameters'

export const PARAMETERS = {
  ...parameterGroup('Size', {
    'cell.area': ['Cell area', 53.2, 'm²', [5, 120]],
    'cell.height': ['Cell height', 3.2, 'm', [3.15, 8]],
    'cell1.tail.flow': ['Cell 1 tail flow', 9.3, 'm³/min', [2, 50]],
    'cell1.concentrate.flow': ['Cell 1 concentrate flow', 7.392, 'm³/min', [1, 50]],
    'cell2.tail.flow': ['Cell 2 tail flow', 6.3, 'm³/min', [2, 50]],
    'cell2.concentrate.flow': ['Cell 2 concentrate flow', 8.103, 'm³/min', [1, 50]],
  }),
  ...parameterGroup('Prices', {
    'price.concentrate': ["Each cell's concentrate grade", 100, '$/h per kg/kg', [10, 200]],
    'price.tail': ["Cell 2's tail grade", 10, '$/h per kg/kg', [-100, 100]],
    'price.level': ["Each cell's level", 0.01, '$/h per m', [-1, 1]],
    'price.feed': ["Each cell's feed", 0.1, '$/h per m³/min', [0.01, 1]],
  }),
  ...parameterGroup('Ore and flotation', {
    copper: ['Copper in chalcopyrite', 0.421, 'kg/kg', [0.2, 0.8]],
    'cell1.chalcopyrite': ["Chalcopyrite in cell 1's mineral", 0.417, 'kg/kg', [0.1, 1]],
    'cell2.chalcopyrite': ["Chalcopyrite in cell 2's mineral", 0.62, 'kg/kg', [0.1, 1]],
    'gangue.chalcopyrite': ['Chalcopyrite in gangue', 0.0034, 'kg/kg', [0, 0.02]],
    'rate.mineral': ['Flotation rate of mineral', 17.9, 'per min', [1, 100]],
    'rate.gangue': ['Flotation rate of gangue', 0.04, 'per min', [0.002, 1]],
    'drainage.mineral': ['Drainage of mineral', 65.6, 'per min', [5, 500]],
    'drainage.gangue': ['Drainage of gangue', 316, 'per min', [20, 2000]],
  }),
}

export type Parameters = Readonly<Record<keyof typeof PARAMETERS, number>>

export const PUBLISHED: Parameters = usualValues(PARAMETERS)
