/** What a fit estimates, as one vector: the model's coefficients, its bends, and how much is random. */
import type { Bends, FittedParameter } from '#shared/calibration'
import { findById } from '#shared/errors'
import { noiseAt, type Range, type Tag } from '#shared/tag'
import { clamp } from '../numerics/clamp'
import { inputsOfTerm, tagsOfInput } from '../plants/bends'
import { valuesOf } from '../plants/parameters'
import type { Plant } from '../plants/plant'
import { bundledScenarioOn } from '../plants/scenario-on'
import type { Drift, Noise } from './filter'
import type { Course } from './linearise'
import { average, quantile, rounded } from './statistics'
import type { Physics } from './subject'

/** A bend is estimated as it is, and everything else by its logarithm. */
export interface Unknown extends Pick<FittedParameter, 'id' | 'label' | 'unit'> {
  kind: FittedParameter['kind'] | 'lag' | 'noise'
  /** The prior, on the scale that it is estimated on. */
  centre: number
  sigma: number
  bounds: Range
  /** Bends of one family share a prior, whose width the data choose. */
  family?: string
}

export interface Unknowns {
  list: Unknown[]
  physicsAt(point: Float64Array): Physics
  noiseAt(point: Float64Array): Noise
}

const BEND = { sigma: 0.1, bounds: [-10, 10] as const }
/** A bend goes flat beyond the record's range, widened by this factor. */
const BEND_REACH = 1.2
const TRANSIENT = { sigma: 0.3, bounds: [-5, 5] as const }
const USUAL_WANDER: Drift = { sigma: 0.05, hours: 8 }

export function usualWander(plant: Plant, { id }: Tag): Drift {
  const { sigma, hours } = bundledScenarioOn(plant).wander.find(({ tag }) => tag === id) ?? USUAL_WANDER
  return { sigma: Math.max(sigma, 0.01), hours: clamp(hours, 0.5, 200) }
}

/** Where the bends are centred, and how far they reach. An input that never moved has none. */
function bendInputs({ subject, blocks, hidden }: Course): Bends['inputs'] {
  const { plant, shown, fitting } = subject
  const columnOf = (id: string): Float64Array | undefined =>
    [...blocks.handles, ...blocks.feed].find(({ tag }) => tag.id === id)?.values
  const inputs: Bends['inputs'] = {}
  for (const input of new Set(fitting.bends?.terms.flatMap(inputsOfTerm))) {
    const tags = tagsOfInput(input).map((id) => findById(plant.tags, id, 'tag'))
    const [own, per] = tags.map(
      ({ id, nominal }) => columnOf(id) ?? new Float64Array(blocks.count).fill(nominal),
    )
    const values = own.map((value, t) => (value > 0 ? value / (per?.[t] ?? 1) : NaN))
    const swing = tags.reduce(
      (all, tag) => (hidden.includes(tag) ? all * Math.exp(3 * usualWander(shown, tag).sigma) : all),
      1,
    )
    const [low, high] = [quantile(values, 0.005) / swing, quantile(values, 0.995) * swing]
    if (!(high > 1.02 * low)) continue
    inputs[input] = {
      centre: rounded(Math.exp(average(values.map(Math.log)))),
      range: [rounded(low / BEND_REACH), rounded(high * BEND_REACH)],
    }
  }
  return inputs
}

export function unknownsOf(course: Course): Unknowns {
  const { plant, shown, fitting } = course.subject
  const list: Unknown[] = []
  type Getter = (point: Float64Array) => number
  function positive(
    item: Pick<Unknown, 'id' | 'label' | 'unit' | 'kind'>,
    usual: number,
    sigma: number,
    [low, high]: Range,
  ): Getter {
    const bounds = [Math.log(Math.max(low, 1e-3 * usual)), Math.log(high)] as const
    const place = list.push({ ...item, centre: clamp(Math.log(usual), ...bounds), sigma, bounds }) - 1
    return (point) => Math.exp(point[place])
  }
  const random = (id: string, usual: number, sigma: number, range: Range): Getter =>
    positive({ id, label: id, unit: '', kind: 'noise' }, usual, sigma, range)
  function drift(id: string, usual: Drift, sigma: number): (point: Float64Array) => Drift {
    const size = random(`${id} sigma`, usual.sigma, sigma, [0.001, 1.5])
    const hours = random(`${id} hours`, usual.hours, 0.7, [0.5, 200])
    return (point) => ({ sigma: size(point), hours: hours(point) })
  }

  const coefficients = plant.parameters.flatMap(({ id, label, unit, value, range }) => {
    const sigma = fitting.priors[id]
    return sigma && value > 0
      ? { id, at: positive({ id, label, unit, kind: 'parameter' }, value, sigma, range) }
      : []
  })

  const inputs = bendInputs(course)
  const terms = (fitting.bends?.terms ?? []).filter((term) =>
    inputsOfTerm(term).every((input) => input in inputs),
  )
  const wordsFor = (input: string): string =>
    tagsOfInput(input)
      .map((id) => findById(plant.tags, id, 'tag').label.toLowerCase())
      .join(' per ')
  const bent = Object.entries(fitting.bends?.quantities ?? {}).map(([quantity, label]) => {
    const first = list.length
    for (const term of terms) {
      const [one, other] = inputsOfTerm(term).map(wordsFor)
      const by = other === undefined ? one : other === one ? `${one}, squared` : `${one} × ${other}`
      const family = other === undefined ? 'slopes' : other === one ? 'curves' : 'products'
      list.push({
        id: `${quantity}:${term}`,
        label: `${label}, by ${by}`,
        unit: '',
        kind: 'bend',
        centre: 0,
        family,
        ...BEND,
      })
    }
    return { quantity, first }
  })

  // A quick replay takes each set-point as met at once. In a real plant loops take time, and reagents must travel.
  const lags = (fitting.replay ? course.blocks.handles : []).map(({ tag: { id } }) =>
    positive({ id, label: id, unit: '', kind: 'lag' }, 0.1, 1, [0.005, 0.8]),
  )
  const states = course.states.map(({ id }) => random(`${id} error`, 0.01, 1, [0.001, 0.5]))
  const hidden = course.hidden.map((tag) => drift(tag.id, usualWander(shown, tag), 0.5))
  const drivers = course.states.length > 0 ? [] : [...course.blocks.handles, ...course.blocks.feed]
  const readings = course.blocks.readings.map(({ tag }) => {
    const usual = Math.max(noiseAt(tag.sensor ?? {}, tag.nominal) / tag.nominal || 0, 0.01)
    return {
      noise: random(`${tag.id} noise`, usual, 1, [0.002, 1]),
      transients: drivers.map((driver) => {
        const id = `${tag.id} after ${driver.tag.id}`
        const place = list.push({ id, label: id, unit: '', kind: 'noise', centre: 0, ...TRANSIENT }) - 1
        return (point: Float64Array) => point[place]
      }),
      drift: drift(`${tag.id} drift`, { sigma: 0.01, hours: 12 }, 1),
    }
  })
  const mistiming = random('mistiming', 0.15, 0.7, [0.02, 1])

  const given = valuesOf(plant.parameters)
  return {
    list,
    physicsAt: (point) => ({
      parameters: { ...given, ...Object.fromEntries(coefficients.map(({ id, at }) => [id, at(point)])) },
      lags: lags.map((at) => at(point)),
      ...(terms.length > 0 && {
        bends: {
          inputs,
          terms: Object.fromEntries(
            bent.map(({ quantity, first }) => [
              quantity,
              Object.fromEntries(terms.map((term, i) => [term, point[first + i]])),
            ]),
          ),
        },
      }),
    }),
    noiseAt: (point) => ({
      states: states.map((at) => at(point)),
      hidden: hidden.map((at) => at(point)),
      readings: readings.map(({ noise, drift, transients }) => ({
        transients: transients.map((at) => at(point)),
        noise: noise(point),
        drift: drift(point),
      })),
      mistiming: mistiming(point),
    }),
  }
}
