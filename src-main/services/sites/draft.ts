/** Work on a site that is still being typed, and so may not build. */
import { attempt, mapValues, omit, pick, pickBy, sumBy } from 'es-toolkit'
import { findById, messageOf } from '#shared/errors'
import type { SiteProblem } from '#shared/ipc/plants'
import { plantDescriptionSchema, type PlantDescription } from '#shared/plant'
import type { Site, SiteTag } from '#shared/site'
import { clamp } from '../../engine/numerics/clamp'
import { bundledSites, MODELS } from '../../engine/plants/bundled'
import { completeParameters, valuesOf } from '../../engine/plants/parameters'
import { carryBounds, carryBy, carryFields, carryTuning } from '../../engine/plants/proportion'
import { plantFrom } from '../../engine/plants/registry'
import { inShownUnits, shownUnits } from '../../engine/plants/shown-units'

/** Of a converted number. */
const DIGITS = 8

/** The model's own plant with the site's parameters, before anything is sized. */
function usualPlant({ id, basedOn, parameters: given }: Site): PlantDescription {
  const base = bundledSites().find((site) => site.id === basedOn)
  const { id: name, model } = findById(MODELS, base ? plantFrom(base).model : basedOn, 'plant or model')
  const parameters = completeParameters(model, { ...base?.parameters, ...given })
  const identity = { id, title: '', summary: model.summary, model: name, ancestors: [], parameters }
  return plantDescriptionSchema.parse({ ...identity, ...model.declare(valuesOf(parameters), {}) })
}

const PARTS = ['tags', 'alarms', 'loops', 'items'] as const

/** Leaves out the settings of equipment that is gone, as when a row has lost cells. */
export function withoutUnused(draft: Site): Site {
  const [, usual] = attempt(() => usualPlant(draft))
  if (!usual) return draft
  const site = { ...draft }
  for (const part of PARTS) {
    const ids = usual[part].map(({ id }) => id)
    if (draft[part]) Object.assign(site, { [part]: pick(draft[part], ids) })
  }
  site.specification &&= site.specification.filter(({ tag }) => usual.tags.some(({ id }) => id === tag))
  return pickBy(site, (value) => value !== undefined) as Site
}

export function countSettings(site: Site): number {
  return sumBy([...PARTS, 'specification'] as const, (part) => Object.keys(site[part] ?? {}).length)
}

/** What a form has to ask about. Wrong parameters and units give way to the usual ones. */
export function outlineOf(site: Site): PlantDescription {
  const usual = attempt(() => usualPlant(site))[1] ?? usualPlant(omit(site, ['parameters']))
  return attempt(() => inShownUnits(usual, shownUnits(usual, site)))[1] ?? usual
}

/** The engine's complaints begin with their field. */
export function problemOf(error: unknown): SiteProblem {
  const text = messageOf(error)
  const [, field = '', message = text] = /^(\S+): (.*)$/s.exec(text) ?? []
  return { field, message }
}

/** Puts a tag, and those that share its loops, in another unit. Every number that was typed for them keeps its meaning. */
export function convertUnit(draft: Site, id: string, typed: string): Site {
  // With all the equipment that it could have, since the draft keeps what was typed for any that is gone.
  const counts = usualPlant(draft).parameters.filter(({ whole }) => whole)
  const most = Object.fromEntries(counts.map((count) => [count.id, count.range[1]]))
  const usual = usualPlant({ ...draft, parameters: { ...draft.parameters, ...most } })
  const usualUnit = findById(usual.tags, id, 'tag').unit
  const unit = typed || usualUnit
  const before = shownUnits(usual, draft)
  const after = shownUnits(usual, { ...draft, tags: { [id]: { unit } } })
  const factorOf = (tag: string): number =>
    after.has(tag) ? (after.get(tag)?.scale ?? 1) / (before.get(tag)?.scale ?? 1) : 1
  const carry = carryBy(factorOf, DIGITS)

  function convertTag(given: SiteTag, tag: string): SiteTag {
    if (!after.has(tag)) return given
    const { sensor, digits, ...rest } = omit(given, ['unit'])
    return {
      ...carryFields(carry, tag, rest, ['nominal', 'range', 'normal']),
      ...(sensor && { sensor: carryFields(carry, tag, sensor, ['absoluteNoise']) }),
      ...(digits !== undefined && { digits: clamp(digits - Math.round(Math.log10(factorOf(tag))), 0, 10) }),
    }
  }

  const tags = mapValues(draft.tags ?? {}, convertTag)
  // The set-point holds the unit, since it outlasts any one of its loops.
  const holder = usual.tags.find((tag) => after.has(tag.id) && tag.role === 'setpoint')?.id ?? id
  if (unit !== usualUnit) tags[holder] = { ...tags[holder], unit }
  const tagOf = (alarm: string): string => usual.alarms.find((each) => each.id === alarm)?.tag ?? ''
  const { alarms, loops, specification } = draft
  return {
    ...draft,
    tags: pickBy(tags, (tag) => Object.keys(tag).length > 0) as typeof tags,
    ...(alarms && {
      alarms: mapValues(alarms, (alarm, name) =>
        carryFields(carry, tagOf(name), alarm, ['limit', 'deadband']),
      ),
    }),
    ...(loops && {
      loops: mapValues(loops, (tuning, name) => carryTuning(carry, usual.loops, name, tuning)),
    }),
    ...(specification && { specification: specification.map((limit) => carryBounds(carry, limit)) }),
  }
}
