import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { toMerged } from 'es-toolkit'
import { siteSchema } from '#shared/site'
import { plantFrom, referenceTo } from '#main/engine/plants/registry'
import { rig } from '../engine/rig'
import { scratchDir } from './services'

/** Two rows of seven cells, with the site's own names. */
export const MILL = {
  format: 1,
  id: 'west-mill',
  title: 'West mill',
  basedOn: 'flotation-bank',
  parameters: { rows: 2, cells: 7, 'cell.area': 30, 'cell.height': 5.2, 'price.penaltyBelow': 8 },
  tags: {
    'feed.rate': { name: '30-WT-001', nominal: 3000 },
    'feed.grade': { name: '30-AT-002', nominal: 0.6 },
    'tail.grade': { name: '30-AT-009' },
    'froth.depth': { name: '30-LC-010.SP', nominal: 22 },
    collector: { name: '30-FC-020.SP', nominal: 21 },
    frother: { nominal: 14 },
  },
}

export function siteWith(
  changes,
  base = { format: 1, id: 'site', title: 'Site', basedOn: 'flotation-bank' },
) {
  return toMerged(base, changes)
}

export function plantWith(changes, base) {
  return plantFrom(siteSchema.parse(siteWith(changes, base)))
}

export function rigOn(plant, fields = {}, options = {}) {
  return rig({ ...referenceTo(plant), ...fields }, options)
}

export function jsonFile(content, name = 'site.json', folder = scratchDir()) {
  writeFileSync(join(folder, name), JSON.stringify(content))
  return join(folder, name)
}
