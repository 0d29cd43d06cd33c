/** Moves a scenario to another plant of its model. */
import { omit, omitBy } from 'es-toolkit'
import type { FaultPlan, ScriptStep } from '#shared/action'
import { findById, UserError } from '#shared/errors'
import type { Scenario } from '#shared/scenario'
import { trimLimit } from '#shared/tag'
import { clamp } from '../numerics/clamp'
import { bundledScenarios } from './bundled'
import type { Plant } from './plant'
import { carryAction, carryBounds, carryBy, carryValues, nominalRatios, type Carry } from './proportion'
import { plantOf, referenceTo } from './registry'

const DIGITS = 4

/** Every value keeps its proportion to the nominal, so a feed that rose by a fifth still does. */
export function scenarioOn(scenario: Scenario, plant: Plant): Scenario {
  const own = plantOf(scenario)
  if (own === plant) return scenario
  if (own.model !== plant.model)
    throw new UserError(
      `"${scenario.title}" is for the model "${own.model}", and ${plant.id} is built on "${plant.model}".`,
    )
  const carry = carryBy(nominalRatios(own.tags, plant.tags), DIGITS)
  const inRange: Carry = (id, value) =>
    clamp(carry(id, value), ...(plant.tags.find((tag) => tag.id === id)?.range ?? [-Infinity, Infinity]))
  const asTrim: Carry = (id, value) => {
    const most = trimLimit(findById(plant.tags, id, 'tag'))
    return clamp(carry(id, value), -most, most)
  }
  const carryStep = (step: ScriptStep): ScriptStep => ({
    ...step,
    action: carryAction(step.action.type === 'loop-trim' ? asTrim : inRange, plant.loops, step.action),
  })
  const carryFault = ({ size, when, ...plan }: FaultPlan): FaultPlan => {
    const { tag, effect, size: allowed } = findById(plant.faults, plan.fault, 'fault')
    return {
      ...plan,
      ...(size !== undefined &&
        allowed && { size: effect === 'scale' ? size : clamp(carry(tag, size), ...allowed.range) }),
      ...(when && { when: carryBounds(carry, when) }),
    }
  }

  const { lesson, specification, handover } = scenario
  // The training scenario is the plant's usual day: its own ore, from its own set-points.
  const isUsualDay = scenario.id === own.trainingScenario
  const start = omitBy(scenario.start, (_, id) => isUsualDay && plant.site.tags?.[id]?.nominal !== undefined)
  return {
    ...omit(scenario, ['site', 'controller']),
    ...referenceTo(plant),
    settings: {},
    handover: /\d/.test(handover)
      ? `${handover}\n\nThe figures in this note are those of the plant "${own.title}".`
      : handover,
    start: carryValues(inRange, start as Scenario['start']),
    wander: (isUsualDay ? plant.site.wander : undefined) ?? scenario.wander,
    recorded: scenario.recorded.map((record) => ({
      ...record,
      values: record.values.map((value) => carry(record.tag, value)),
    })),
    faults: scenario.faults.map(carryFault),
    script: scenario.script.map(carryStep),
    ...(specification && { specification: specification.map((limit) => carryBounds(carry, limit)) }),
    ...(lesson && {
      lesson: {
        ...lesson,
        aims: lesson.aims.map((aim) =>
          aim.test.type === 'hold' ? { ...aim, test: carryBounds(carry, aim.test) } : aim,
        ),
        solution: lesson.solution.map(carryStep),
      },
    }),
  }
}

/** A bundled scenario on a plant; by default, the one that learners train on. */
export function bundledScenarioOn(plant: Plant, id = plant.trainingScenario): Scenario {
  const scenario = bundledScenarios().find((each) => each.id === id)
  if (!scenario)
    throw new UserError(`The model "${plant.model}" has no scenario "${id}" in its scenarios folder.`)
  return scenarioOn(scenario, plant)
}
