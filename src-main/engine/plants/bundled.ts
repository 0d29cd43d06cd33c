/**
 * Finds what lies in models/. A model is known by its folder's name, so that adding one changes no other file:
 *
 *     NAME/model.ts, NAME/scenarios/*.json, NAME/lessons/*.json
 *     NAME/plants/PLANT/site.json, policies/*.json, and the learners' settings
 */
import { once } from 'es-toolkit'
import { parseWith, UserError } from '#shared/errors'
import { policySchema, type Policy } from '#shared/policy'
import { scenarioSchema, type Scenario } from '#shared/scenario'
import { siteSchema, type Site } from '#shared/site'
import type { Model } from './model'

const models = import.meta.glob<Model>('../models/*/model.ts', { eager: true, import: 'default' })
const scenarios = import.meta.glob('../models/*/{scenarios,lessons}/*.json', {
  eager: true,
  import: 'default',
})
const plantFiles = import.meta.glob('../models/*/plants/**/*.json', { eager: true, import: 'default' })

export const MODELS: readonly { id: string; model: Model }[] = Object.entries(models).map(
  ([path, model]) => ({
    id: path.split('/')[2],
    model,
  }),
)

function filesIn(pattern: RegExp): [path: string, data: unknown][] {
  return Object.entries(plantFiles).filter(([path]) => pattern.test(path))
}

function readSite([path, data]: [string, unknown]): Site {
  const site = parseWith(siteSchema, data, path)
  if (MODELS.some(({ id }) => id === site.id))
    throw new UserError(`${path}: id: "${site.id}" is the name of a model, so a plant needs another.`)
  if (!path.endsWith(`/plants/${site.id}/site.json`))
    throw new UserError(`${path}: id: "${site.id}" must also be the name of its folder.`)
  return site
}

export const bundledSites = once((): Site[] =>
  filesIn(/\/site\.json$/)
    .map(readSite)
    .sort((a, b) => a.id.localeCompare(b.id)),
)

export const bundledScenarios = once((): Scenario[] =>
  Object.entries(scenarios).map(([path, data]) => parseWith(scenarioSchema, data, path)),
)

export const bundledPolicies = once((): Policy[] =>
  filesIn(/\/policies\//).map(([path, data]) => parseWith(policySchema, data, path)),
)

/** A file in a bundled plant's folder, unchecked. */
export function bundledFile(plant: string, name: string): unknown {
  return Object.entries(plantFiles).find(([path]) => path.endsWith(`/plants/${plant}/${name}`))?.[1]
}
