/** Makes a plant of a model and a site file. */
import { mapValues, pick, toMerged } from 'es-toolkit'
import { parseWith } from '#shared/errors'
import type { PlantDescription } from '#shared/plant'
import { soundPlantSchema } from '#shared/plant-rules'
import type { Site, SiteTag } from '#shared/site'
import type { Tag } from '#shared/tag'
import { bentQuantities, createBend } from './bends'
import type { Dynamics, Model } from './model'
import { completeParameters, valuesOf } from './parameters'
import type { Plant } from './plant'
import { carryBy, carryFields, nominalRatios } from './proportion'
import { dynamicsInShownUnits, fitInShownUnits, inShownUnits, shownUnits, toModelUnits } from './shown-units'
import { finish, inheritedSettings, withSettings } from './site-settings'
import { checkGivenTags, checkSteadyState, LIMIT_DIGITS, resize } from './sizing'

/** What a site is based on: a model, through a bundled plant or directly. */
export interface Foundation {
  id: string
  model: Model
  /** Nearest first. Their site files are in the model's own units. */
  ancestors: readonly Plant[]
}

const sizesIn = ({ tags = {} }: Site): Record<string, SiteTag> =>
  mapValues(tags, (tag) => pick(tag, ['nominal', 'range']))

/** Throws a UserError that names the site's wrong field. */
export function buildPlant(site: Site, { id, model, ancestors }: Foundation): Plant {
  const inherited = ancestors.toReversed()
  const parameters = completeParameters(
    model,
    [...inherited.map((base) => base.site), site].reduce((all, each) => ({ ...all, ...each.parameters }), {}),
  )
  const values = valuesOf(parameters)
  const dynamicsOf = (tags: readonly Tag[]): Dynamics =>
    model.dynamics(values, tags, createBend(bentQuantities(model), tags, site.bends))
  const identity = {
    ...pick(site, ['id', 'title']),
    summary: site.summary ?? ancestors.at(0)?.summary ?? model.summary,
    model: id,
    ancestors: ancestors.map((base) => base.id),
    parameters,
  }
  const declare = (given: Record<string, SiteTag>): PlantDescription =>
    parseWith(
      soundPlantSchema,
      {
        ...identity,
        ...model.declare(
          values,
          mapValues(given, ({ nominal }) => nominal),
        ),
      },
      `The model "${id}"`,
    )

  const usual = declare({})
  const units = shownUnits(usual, site)
  checkGivenTags(inShownUnits(usual, units).tags, site.tags ?? {})
  const own = mapValues(sizesIn(site), (sizes, tag) =>
    carryFields(toModelUnits(units), tag, sizes, ['nominal', 'range']),
  )
  const given = [...inherited.map((base) => sizesIn(base.site)), own].reduce((all, each) =>
    toMerged(all, each),
  )
  const sized = inShownUnits(
    resize(Object.keys(given).length > 0 ? declare(given) : usual, given, dynamicsOf),
    units,
  )
  checkSteadyState(sized.tags, site.tags ?? {})

  const byUnit = carryBy((tag) => units.get(tag)?.scale ?? 1, LIMIT_DIGITS)
  const settings = inherited.map((base) =>
    inheritedSettings(base.site, sized, carryBy(nominalRatios(base.tags, sized.tags), LIMIT_DIGITS), byUnit),
  )
  const description = parseWith(
    soundPlantSchema,
    finish([...settings, site].reduce(withSettings, sized), site),
  )
  return {
    ...description,
    site,
    version: model.version,
    dynamics: dynamicsInShownUnits(description.tags, dynamicsOf),
    ...(site.fit && { fit: fitInShownUnits(site.fit, description.tags) }),
  }
}
