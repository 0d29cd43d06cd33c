/** The controllers that the learned one is set against on the nonlinear cells. */
import type { Policy } from '#shared/policy'
import { createSupervisor, manualPolicy } from '../../engine/control/policies'
import type { Supervisor } from '../../engine/control/supervisor'
import type { Random } from '../../engine/numerics/random'
import { slotOf } from '../../engine/plants/plant'
import { bundledPlant } from '../../engine/plants/registry'
import { decayingCosine } from './paper-game'

export const CELLS = bundledPlant('flotation-cells')

export interface Rival {
  label: string
  controller: Policy
  /** Stands in for the controller's law. */
  supervisor?: Supervisor
}

/** Concentrate and tail of cell 1, then of cell 2. */
const SETPOINTS = CELLS.loops.map(({ setpoint }) => setpoint)
const PAPER_SETPOINTS = [0.0117, 0.01, 0.1274, 0.01]
/** Set-point change for each unit of r* − r. The paper gives no size for its increments. */
const INCREMENT = 1e-3
const PROPORTIONAL_GAIN = 0.01

/** `law` is given a set-point's position, its value now and r* − r over the last period. */
function rule(label: string, law: (i: number, now: number, error: number) => number): Rival {
  const [benefit, target, ...slots] = ['profit', 'target', ...SETPOINTS].map((id) => slotOf(CELLS, id))
  return {
    label,
    controller: { ...manualPolicy(CELLS.id), tags: { reads: ['profit', 'target'], writes: SETPOINTS } },
    supervisor: {
      start: () => null,
      decide: (_memory, { mean, latest }, out) =>
        out.set(slots.map((slot, i) => law(i, latest[slot], latest[target] - mean[benefit]))),
    },
  }
}

export const RULES = {
  fixed: rule("The paper's fixed set-points", (i) => PAPER_SETPOINTS[i]),
  increments: rule('Error-driven increments', (_i, now, error) => now + INCREMENT * error),
  proportional: rule('Proportional rule', (i, _now, error) => {
    const { nominal } = CELLS.tags[slotOf(CELLS, SETPOINTS[i])]
    return SETPOINTS[i].endsWith('concentrate') ? nominal + PROPORTIONAL_GAIN * error : nominal
  }),
}

/** The same policy, with the paper's signal as a relative error in each mass that it reads. */
export function withMeasurementError(rival: Rival, random: Random): Rival {
  const inner = createSupervisor(rival.controller, CELLS)
  const decide: Supervisor['decide'] = (memory, seen, out) => {
    const latest = seen.latest.map((value, slot) =>
      CELLS.tags[slot].isState ? value * (1 + decayingCosine(seen.seconds / 60, random)) : value,
    )
    inner.decide(memory, { ...seen, latest }, out)
  }
  return { ...rival, supervisor: { ...inner, decide } }
}
