/** Turns a gain into a policy that a plant can run. */
import { uniq } from 'es-toolkit'
import { Matrix } from 'ml-matrix'
import type { Policy } from '#shared/policy'
import type { Reading } from '../../control/coordinates'
import type { StateFeedback } from '../../control/laws/state-feedback'
import { blankPolicy } from '../../control/policies'
import type { Bounds, Selector } from '../../control/selector'
import { slotOf, type Plant } from '../../plants/plant'
import type { Problem } from './problem'

export function indexPosition({ states, index }: Problem): number {
  return states.findIndex(({ tag }) => tag === index?.tag)
}

/** X without its closing 1: the states, then any target, which shares the coordinate of its index. */
export function inputsOf(problem: Problem): Reading[] {
  const { states, index } = problem
  if (!index?.target) return states
  return [...states, { ...states[indexPosition(problem)], tag: index.target, of: 'latest' }]
}

/** The policy w = −K₁ X. Without `bounds`, it may use the whole range of each set-point. */
export function policyOf(
  plant: Plant,
  problem: Problem,
  gain: Matrix,
  selector: Selector = 'project',
  bounds: Bounds = problem.setpoints.map(({ tag }) => plant.tags[slotOf(plant, tag)].range),
): Policy {
  const inputs = inputsOf(problem)
  const moved = problem.setpoints.map(({ tag, centre, scale, log }, i): StateFeedback['outputs'][number] => {
    const gains = gain.getRow(i).map((entry) => 0 - entry)
    const offset = gains.pop() ?? 0
    return { tag, centre, scale, ...(log && { log }), offset, gains, bounds: [...bounds[i]] }
  })
  const held = Object.entries(problem.held).map(([tag, centre]): StateFeedback['outputs'][number] => {
    return { tag, centre, scale: 1, offset: 0, gains: inputs.map(() => 0), bounds: [centre, centre] }
  })
  const law: StateFeedback = { kind: 'state-feedback', inputs, outputs: [...moved, ...held], selector }
  const tags = { reads: uniq(inputs.map(({ tag }) => tag)), writes: law.outputs.map(({ tag }) => tag) }
  return { ...blankPolicy(plant, 'q-learning'), tags, law }
}

/** The problem's own behaviour rule. */
export function rulePolicy(plant: Plant, problem: Problem): Policy {
  const { states, setpoints, rule } = problem
  const gain = Matrix.zeros(setpoints.length, inputsOf(problem).length + 1)
  for (const { setpoint, state, slope } of rule.slopes) {
    const i = setpoints.findIndex(({ tag }) => tag === setpoint)
    const j = states.findIndex(({ tag }) => tag === state)
    gain.set(i, j, (-slope * states[j].scale) / setpoints[i].scale)
  }
  return { ...policyOf(plant, problem, gain), name: rule.label, method: 'rule', role: 'designed' }
}
