import { attempt } from 'es-toolkit'
import { parseWith } from '#shared/errors'
import type { SitePreview } from '#shared/ipc/plants'
import { siteSchema, type Site } from '#shared/site'
import { bundledScenarios } from '../../engine/plants/bundled'
import { describePlant } from '../../engine/plants/plant'
import { plantFrom } from '../../engine/plants/registry'
import { countSettings, outlineOf, problemOf, withoutUnused } from './draft'

export default function previewSite(draft: Site): SitePreview {
  const site = withoutUnused(draft)
  const [error, plant] = attempt(() => describePlant(plantFrom(parseWith(siteSchema, site))))
  const outline = outlineOf(site)
  const { trainingScenario } = plant ?? outline
  return {
    plant,
    problem: plant ? null : problemOf(error),
    outline,
    usualWander: bundledScenarios().find(({ id }) => id === trainingScenario)?.wander ?? [],
    unused: countSettings(draft) - countSettings(site),
  }
}
