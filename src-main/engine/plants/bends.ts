/** Evaluates a fitted site's bends: smooth factors on a model's rates, for what its equations do not describe. */
import type { Bends } from '#shared/calibration'
import { inField, UserError } from '#shared/errors'
import type { Tag } from '#shared/tag'
import { clamp } from '../numerics/clamp'
import type { Bend, Model, Values } from './model'
import { slotOf } from './plant'

/** An input is a tag, or one tag for each unit of another, such as "collector/feed.grade". */
export function tagsOfInput(input: string): string[] {
  return input.split('/')
}

/** A term is an input, or a product of two. */
export function inputsOfTerm(term: string): string[] {
  return term.split('*')
}

export function bentQuantities({ fitting }: Model): string[] {
  return Object.keys(fitting?.bends?.quantities ?? {})
}

export function createBend(quantities: readonly string[], tags: readonly Tag[], bends?: Bends): Bend {
  const factors = new Float64Array(quantities.length).fill(1)
  if (!bends) return () => factors
  const names = Object.keys(bends.inputs)
  const inputs = Object.entries(bends.inputs).map(([name, { centre, range }]) => {
    const [slot, per = -1] = tagsOfInput(name).map((id) =>
      inField('bends.inputs', () => slotOf({ tags }, id)),
    )
    if (range[0] <= 0) throw new UserError(`bends.inputs.${name}.range: It must lie above 0.`)
    return { slot, per, centre, low: range[0], high: range[1] }
  })
  const terms = Object.entries(bends.terms).flatMap(([name, coefficients]) =>
    Object.entries(coefficients).map(([term, coefficient]) => {
      const quantity = quantities.indexOf(name)
      const [first, second = names.length, third] = inputsOfTerm(term).map((input) => names.indexOf(input))
      if (quantity < 0 || first < 0 || second < 0 || third !== undefined)
        throw new UserError(`bends.terms.${name}: The model cannot bend "${name}" by "${term}".`)
      return { quantity, first, second, coefficient }
    }),
  )
  // The last place stays 1, as the second factor of a linear term.
  const logs = new Float64Array(names.length + 1).fill(1)

  return (values: Values) => {
    for (let i = 0; i < inputs.length; i++) {
      const { slot, per, centre, low, high } = inputs[i]
      const value = per < 0 ? values[slot] : values[slot] / values[per]
      logs[i] = Math.log(clamp(value || low, low, high) / centre)
    }
    for (let i = 0; i < factors.length; i++) factors[i] = 0
    for (const { quantity, first, second, coefficient } of terms)
      factors[quantity] += coefficient * logs[first] * logs[second]
    for (let i = 0; i < factors.length; i++) factors[i] = Math.exp(factors[i])
    return factors
  }
}
