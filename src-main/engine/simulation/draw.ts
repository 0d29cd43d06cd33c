/** Draws a scenario's pools by the seed, and makes its hints, solution and texts follow what was drawn. */
import { isEqual, omit } from 'es-toolkit'
import type { FaultPlan, ScriptStep } from '#shared/action'
import { findById } from '#shared/errors'
import { formatClock, formatDuration, formatValue } from '#shared/format'
import { faultName, type Lesson } from '#shared/lesson'
import { actionAt, actionEverywhere, atPlace, placesOf } from '#shared/places'
import type { FaultKind, PlantDescription } from '#shared/plant'
import type { Policy } from '#shared/policy'
import type { FaultChoice, FaultPool, Span } from '#shared/pool'
import type { RunSpec } from '#shared/run'
import type { Scenario } from '#shared/scenario'
import { clamp } from '../numerics/clamp'
import { Random } from '../numerics/random'
import { fillFacts, fillValues, withTexts } from '../plants/blanks'
import { plantOf } from '../plants/registry'

const SIZE_DIGITS = 2

interface Drawn {
  plan: FaultPlan & { name: string }
  choice: FaultChoice
  kind: FaultKind
  place: string
}

function drawPool(plant: PlantDescription, pool: FaultPool, seed: number, earlier: readonly Drawn[]): Drawn {
  const random = Random.stream(seed, `pool ${pool.name}`)
  const oneOf = <Item>(items: readonly Item[]): Item => items[random.index(items.length)]
  const within = (span: Span, round: (value: number) => number): number => {
    if (typeof span === 'number') return span
    const [low, high] = span.toSorted((a, b) => a - b)
    return clamp(round(random.uniform(low, high)), low, high)
  }
  const options = pool.choices.map((choice) =>
    placesOf(choice.fault, plant.faults).map((place) => {
      return { choice, place, kind: findById(plant.faults, atPlace(choice.fault, place), 'fault') }
    }),
  )
  // One call would mend two faults of one item, so a second pool strikes elsewhere if it can.
  const elsewhere = options
    .map((places) =>
      places.filter(({ kind: { item } }) => !item || earlier.every(({ kind }) => kind.item !== item)),
    )
    .filter((places) => places.length > 0)
  const { choice, place, kind } = oneOf(oneOf(elsewhere.length > 0 ? elsewhere : options))
  const plan = {
    fault: kind.id,
    name: pool.name,
    hidden: pool.hidden,
    atMinutes: within(pool.atMinutes, Math.round),
    rampMinutes: within(choice.rampMinutes ?? 0, Math.round),
    ...(choice.size !== undefined && {
      size: within(choice.size, (size) => Number(size.toPrecision(SIZE_DIGITS))),
    }),
  }
  return { plan, choice, kind, place }
}

/** A step that is timed from a drawn place acts there. Any other acts at every place. */
function placed(plant: PlantDescription, step: ScriptStep, drawn: readonly Drawn[]): ScriptStep[] {
  const place = drawn.find(({ plan }) => plan.name === step.after)?.place ?? '*'
  return actionEverywhere(plant, actionAt(step.action, place)).map((action) => ({ ...step, action }))
}

function lessonAsDrawn(plant: PlantDescription, lesson: Lesson, drawn: readonly Drawn[]): Lesson {
  const inTime = drawn.toSorted((a, b) => a.plan.atMinutes - b.plan.atMinutes)
  const timedFrom = <Timed>({ plan }: Drawn, items: readonly Timed[] = []): (Timed & { after: string })[] =>
    items.map((item) => ({ ...item, after: plan.name }))
  const steps = [...lesson.solution, ...drawn.flatMap((each) => timedFrom(each, each.choice.solution))]
  const explanations = [...inTime.map(({ choice }) => choice.explanation), lesson.explanation]
  return {
    ...lesson,
    // The first hint that is due is the one given, so the latest fault's come first.
    hints: [...inTime.toReversed().flatMap((each) => timedFrom(each, each.choice.hints)), ...lesson.hints],
    solution: steps.flatMap((step) => placed(plant, step, drawn)),
    explanation: explanations.filter(Boolean).join('\n\n'),
  }
}

/** A choice whose own solution is empty needs no answer. */
function isAnswered({ plan, choice, kind: { item } }: Drawn, solution: readonly ScriptStep[]): boolean {
  const steps = solution.filter(({ after }) => after === plan.name)
  if (item) return steps.some(({ action }) => action.type === 'maintenance' && action.item === item)
  return steps.length > 0 || choice.solution !== undefined
}

function factsOf(plant: PlantDescription, plan: FaultPlan): Record<string, string | undefined> {
  const { label, item, size, signs } = findById(plant.faults, plan.fault, 'fault')
  return {
    fault: label,
    signs,
    item: plant.items.find(({ id }) => id === item)?.label,
    place: /\d+/.exec(plan.fault)?.[0],
    size: size && `${Math.abs(plan.size ?? size.usual)} ${size.unit}`.trimEnd(),
    at: formatClock(60 * plan.atMinutes),
    ramp: formatDuration(60 * plan.rampMinutes),
  }
}

/** The result has no pools, and drawing it again changes nothing. */
export function drawScenario(written: Scenario, seed: number): Scenario {
  const plant = plantOf(written)
  const drawn: Drawn[] = []
  for (const pool of written.pools ?? []) drawn.push(drawPool(plant, pool, seed, drawn))
  const lesson = written.lesson && lessonAsDrawn(plant, written.lesson, drawn)
  const faults = [
    ...written.faults,
    ...drawn.map((each) =>
      !lesson || isAnswered(each, lesson.solution) ? each.plan : { ...each.plan, unscripted: true },
    ),
  ]
  const fact = (name: string, wanted: string): string | undefined => {
    const plan = faults.find((each) => faultName(each) === name)
    return plan && new Map(Object.entries(factsOf(plant, plan))).get(wanted)
  }
  const value = (id: string, amount: number): string | undefined => {
    const tag = plant.tags.find((each) => each.id === id)
    return tag && formatValue(amount, tag).replace(/\.0+(?= |$)/, '')
  }
  return withTexts({ ...omit(written, ['pools']), faults, ...(lesson && { lesson }) }, (text) =>
    fillValues(fillFacts(text, fact), value),
  )
}

interface Drawable {
  scenario: Scenario
  seed: number
  controller: Policy
  shadow?: Policy | null
}

/** A reference, at the desk or in the shadow, plays the solution of the scenario that it is given. */
function onScenario<Spec extends Drawable>(spec: Spec, scenario: Scenario): Spec {
  const following = (policy: Policy): Policy =>
    policy.role === 'reference' ? { ...policy, script: scenario.lesson?.solution } : policy
  const { controller, shadow } = spec
  return {
    ...spec,
    scenario,
    controller: following(controller),
    ...(shadow && { shadow: following(shadow) }),
  }
}

export function drawSpec<Spec extends Drawable>(spec: Spec): Spec & { written?: Scenario } {
  const { scenario: written, seed } = spec
  if (!written.pools && !written.lesson) return spec
  const scenario = drawScenario(written, seed)
  return isEqual(scenario, written) ? spec : { ...onScenario(spec, scenario), written }
}

/** What a stored run's spec was drawn from. */
export function undrawn({ written, ...spec }: RunSpec): RunSpec {
  return written ? onScenario(spec, written) : spec
}
