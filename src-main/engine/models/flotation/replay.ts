/** The bank in long steps, for fitting: each loop is on its set-point, and the froth and the chemistry have settled. */
import type { Tag } from '#shared/tag'
import type { Bend, Replay, Values } from '../../plants/model'
import { emptyCell, frothDepth, pulpVolume, updateKinetics } from './cell'
import {
  collectorDemand,
  concentrateValue,
  copperIn,
  drainageRate,
  pulpFlow,
  runningCost,
  solidsIn,
  splitFeed,
} from './equations'
import type { Parameters } from './parameters'
import { bankSlots } from './slots'

export const BLOCK_MINUTES = 15
const STEPS = 3
/** Endless steps, in which the tail flows settle. */
const STEPS_TO_SETTLE = 8

export function bankReplay(p: Parameters, tags: readonly Tag[], bend: Bend): Replay {
  const at = bankSlots(tags, 0)
  const { cells, rows, 'concentrate.solids': concentrateSolids } = p
  const cell = emptyCell()
  /** For each cell: t of each class in its pulp, then m³/min that leave over its lip. */
  const held = new Float64Array(4 * cells)
  const [feed, rates, floated, lost] = [0, 0, 0, 0].map(() => [0.5, 0.5, 0.5])

  function takeInputs(values: Values): number {
    const { chemistry } = cell
    const solids = (values[at.rate] * values[at.gate]) / (6000 * rows)
    splitFeed(p, solids, values[at.grade], values[at.p80], feed)
    chemistry.collector = values[at.collectorSetpoint]
    chemistry.frother = values[at.frotherSetpoint]
    chemistry.oxidised = values[at.oxidised] / 100
    chemistry.demand = collectorDemand(p, values[at.grade], chemistry.oxidised, tags[at.grade].nominal)
    chemistry.p80 = values[at.p80]
    cell.level = p['cell.height'] - values[at.depthSetpoint] / 100
    cell.air = values[at.airSetpoint]
    updateKinetics(p, cell, bend(values))
    const depth = frothDepth(p, cell)
    const overLip = cell.frothFlux / depth
    for (let i = 0; i < 3; i++)
      rates[i] = (cell.flotation[i] * overLip) / (drainageRate(p, i, depth) + overLip)
    return solids
  }

  /** Backward Euler. The three classes are spelled out, since a fit spends most of its time here. */
  function run(values: Values, steps: number, perMinute: number): void {
    const solids = takeInputs(values)
    const [inflow, perVolume] = [pulpFlow(p, solids), 1 / pulpVolume(p, cell)]
    const [rate0, rate1, rate2] = [rates[0], rates[1], rates[2]]
    for (let i = 0; i < 3; i++) floated[i] = lost[i] = 0
    for (let step = 0; step < steps; step++) {
      let flow = inflow
      let in0 = feed[0]
      let in1 = feed[1]
      let in2 = feed[2]
      for (let k = 0; k < held.length; k += 4) {
        flow = Math.max(flow - held[k + 3], 0.01 * inflow)
        const washout = flow * perVolume
        const pulp0 = (held[k] = (perMinute * held[k] + in0) / (perMinute + washout + rate0))
        const pulp1 = (held[k + 1] = (perMinute * held[k + 1] + in1) / (perMinute + washout + rate1))
        const pulp2 = (held[k + 2] = (perMinute * held[k + 2] + in2) / (perMinute + washout + rate2))
        held[k + 3] = (rate0 * pulp0 + rate1 * pulp1 + rate2 * pulp2) / concentrateSolids
        floated[0] += rate0 * pulp0
        floated[1] += rate1 * pulp1
        floated[2] += rate2 * pulp2
        in0 = washout * pulp0
        in1 = washout * pulp1
        in2 = washout * pulp2
      }
      lost[0] += in0
      lost[1] += in1
      lost[2] += in2
    }
    const flow = (values[at.concentrateFlow] = (60 * rows * solidsIn(floated)) / steps)
    const grade = (values[at.concentrateGrade] = (100 * copperIn(p, floated)) / solidsIn(floated))
    values[at.tailGrade] = (100 * copperIn(p, lost)) / solidsIn(lost)
    const { collector, frother } = cell.chemistry
    values[at.profit] =
      concentrateValue(p, flow, grade) -
      rows * runningCost(p, 60 * solids, collector, frother, cells * cell.air * cell.air)
  }

  return {
    start(values) {
      held.fill(0)
      run(values, STEPS_TO_SETTLE, 0)
    },
    advance: (values) => run(values, STEPS, STEPS / BLOCK_MINUTES),
  }
}
