import { parseWith } from '#shared/errors'
import type { SiteProblem } from '#shared/ipc/plants'
import { siteSchema, type Site } from '#shared/site'
import { plantFrom } from '../../engine/plants/registry'
import { tryPlant } from '../../engine/simulation/trial'
import { problemOf } from './draft'

export default function trySite(data: unknown): { site: Site } | { problem: SiteProblem } {
  try {
    const site = parseWith(siteSchema, data)
    tryPlant(plantFrom(site))
    return { site }
  } catch (error) {
    return { problem: problemOf(error) }
  }
}
