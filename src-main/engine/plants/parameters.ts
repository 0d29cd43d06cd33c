import { mapValues } from 'es-toolkit'
import { findById, inField, UserError } from '#shared/errors'
import { formatRange } from '#shared/format'
import type { Parameter } from '#shared/plant'
import type { Range } from '#shared/tag'
import type { DeclaredParameter, Model } from './model'

type Row = readonly [
  label: string,
  usual: number,
  unit: string,
  range: Range,
  more?: Pick<DeclaredParameter, 'whole' | 'follows'>,
]

/** Declares the parameters under one heading, a line to each. */
export function parameterGroup<Name extends string>(
  group: string,
  rows: Record<Name, Row>,
): Record<Name, DeclaredParameter> {
  return mapValues(rows, ([label, value, unit, range, more]) => ({
    label,
    unit,
    group,
    value,
    range,
    ...more,
  }))
}

export function usualValues<Name extends string>(
  parameters: Record<Name, DeclaredParameter>,
): Record<Name, number> {
  return mapValues(parameters, ({ value }) => value)
}

export function valuesOf(parameters: readonly Parameter[]): Record<string, number> {
  return Object.fromEntries(parameters.map(({ id, value }) => [id, value]))
}

export function checkParameter(parameters: readonly Parameter[], id: string, value: number): void {
  const parameter = findById(parameters, id, 'parameter')
  const { label, range, whole } = parameter
  if (value >= range[0] && value <= range[1] && (!whole || Number.isInteger(value))) return
  throw new UserError(
    `${label} of ${value} is out of range: it takes ${whole ? 'a whole number from ' : ''}${formatRange(parameter)}.`,
  )
}

/** All of a model's parameters: the given values, checked, and the usual ones for the rest. */
export function completeParameters(model: Model, given: Readonly<Record<string, number>>): Parameter[] {
  const parameters = Object.entries(model.parameters).map(([id, { follows, ...parameter }]) => {
    const size =
      follows && follows.size in given ? given[follows.size] / model.parameters[follows.size].value : 1
    return { id, ...parameter, value: given[id] ?? parameter.value * size ** (follows?.power ?? 0) }
  })
  for (const [id, value] of Object.entries(given))
    inField(`parameters.${id}`, () => checkParameter(parameters, id, value))
  return parameters
}
