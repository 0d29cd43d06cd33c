/** Plants that the record might as well have come from, for judging a controller that was made on the fitted one. */
import { attempt, mapValues, meanBy } from 'es-toolkit'
import type { Bends, Fit } from '#shared/calibration'
import type { Scenario } from '#shared/scenario'
import { RIVALS } from '#shared/verdict'
import { plausiblePlants } from '../calibration/plausible'
import { Random } from '../numerics/random'
import { tagsOfInput } from '../plants/bends'
import { slotOf, type Plant } from '../plants/plant'
import { plantFrom, plantOf } from '../plants/registry'
import { bundledScenarioOn } from '../plants/scenario-on'

/** The size of an interaction between two recorded inputs, as a share of the rest. A record would show a full-sized one. */
const RECORDED_SHARE = 0.5
const SEED = 1

/** The plant's usual feed, from the record's mean set-points. */
export function usualRunning(plant: Plant, { setpoints }: Fit): Scenario {
  const usual = bundledScenarioOn(plant)
  return {
    ...usual,
    hours: 24 * RIVALS.days,
    startFrom: 'steady',
    start: { ...usual.start, ...Object.fromEntries(setpoints.map(({ tag, mean }) => [tag, mean])) },
    specification: [...plant.objective.specification],
    faults: [],
    script: [],
  }
}

function isRecorded({ setpoints, feed }: Fit, tag: string): boolean {
  return [...setpoints, ...feed].some((each) => each.tag === tag)
}

/** Lets a bend depend on each disturbance that wanders and was not recorded. */
function hiddenInputs(plant: Plant, { wander }: Scenario, fit: Fit): Bends['inputs'] {
  const inputs: Bends['inputs'] = {}
  for (const { tag, sigma } of wander) {
    const { nominal, scale = 1 } = plant.tags[slotOf(plant, tag)]
    const [centre, reach] = [nominal / scale, Math.exp(3 * sigma)]
    if (!isRecorded(fit, tag) && centre > 0 && reach > 1)
      inputs[tag] = { centre, range: [centre / reach, centre * reach] }
  }
  return inputs
}

/**
 * Adds each product of a set-point and another input that the fit left out, since those move the best
 * set-points. They are as large as the record says that this plant's other bends are.
 */
function withInteractions({ inputs, terms }: Bends, fit: Fit, random: Random): Bends {
  const bends = fit.parameters.filter(({ kind }) => kind === 'bend')
  const sigma = meanBy(bends, ({ priorSigma }) => priorSigma) || 0
  const isSetpoint = (input: string): boolean =>
    fit.setpoints.some(({ tag }) => tag === tagsOfInput(input)[0])
  const pairs = Object.keys(inputs)
    .flatMap((one, i, all) => all.slice(i + 1).map((other) => [one, other]))
    .filter((pair) => pair.some(isSetpoint))
  function draw(pair: string[]): [string, number] {
    const isSeen = pair.flatMap(tagsOfInput).every((tag) => isRecorded(fit, tag))
    return [pair.join('*'), (isSeen ? RECORDED_SHARE : 1) * sigma * random.normal()]
  }
  return {
    inputs,
    terms: mapValues(terms, (fitted) => {
      const missing = pairs.filter(
        (pair) => !(pair.join('*') in fitted || pair.toReversed().join('*') in fitted),
      )
      return { ...fitted, ...Object.fromEntries(missing.map(draw)) }
    }),
  }
}

/** The same running of the fitted plant, on each of its rivals. */
export function rivalsOf({ usual, fit }: { usual: Scenario; fit: Fit }): Scenario[] {
  const plant = plantOf(usual)
  const random = Random.stream(SEED, 'rival structures')
  const inputs = { ...hiddenInputs(plant, usual, fit), ...plant.site.bends?.inputs }
  return plausiblePlants(plant, RIVALS.count, SEED).map(({ site }) => {
    const bent = site.bends && { ...site, bends: withInteractions({ ...site.bends, inputs }, fit, random) }
    // A draw at the edge of what can run may not bear the extra bends.
    return { ...usual, site: (bent && attempt(() => plantFrom(bent))[1]?.site) ?? site }
  })
}
