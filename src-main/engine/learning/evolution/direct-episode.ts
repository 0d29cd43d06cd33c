/**
 * A short cut through an Episode, for a network that moves every valve at every tick of an
 * undisturbed plant. It steps the plant's own dynamics, and gives the Episode's merit.
 */
import { cloneDeep, uniq } from 'es-toolkit'
import { findById } from '#shared/errors'
import { supervisorSeconds } from '#shared/plant'
import type { Scenario } from '#shared/scenario'
import type { Layout, Network } from '../../control/network'
import { isEpisodic } from '../../episodes/objective'
import type { Values } from '../../plants/model'
import type { Plant } from '../../plants/plant'
import { plantOf } from '../../plants/registry'
import { Disturbances } from '../../simulation/disturbances'
import { noiseStream } from '../../simulation/instruments'
import { startPlant } from '../../simulation/start'

export function canRunDirectly(scenario: Scenario, { inputs, outputs }: Layout): boolean {
  const plant = plantOf(scenario)
  const { loops, tags, tickSeconds, objective } = plant
  const moved = outputs.map(({ tag }) => tag)
  const isTicked = (id: string): boolean => {
    const { sensor } = findById(tags, id, 'tag')
    return !!sensor && !sensor.everySeconds && !sensor.absoluteNoise
  }
  return (
    isEpisodic(objective) &&
    !objective.tracking &&
    !objective.offSpecificationCost &&
    supervisorSeconds(plant, scenario) === tickSeconds &&
    loops.every(({ output }) => moved.includes(output)) &&
    inputs.every(({ tag }) => moved.includes(tag) || isTicked(tag)) &&
    [scenario.wander, scenario.recorded, scenario.faults, scenario.pools ?? [], scenario.script].every(
      ({ length }) => length === 0,
    )
  )
}

interface Analyser {
  slot: number
  delayTicks: number
  /** What each tick's sample is multiplied by. Drawn once, for all the networks that meet this seed. */
  errors: Float64Array
  samples: Float64Array
}

export class DirectEpisode {
  private readonly plant: Plant
  private readonly ticks: number
  private readonly firstState: object
  private readonly firstValues: Values
  private readonly values: Values
  private readonly moves: Float64Array
  private readonly analysers: Analyser[]
  /** A step writes only what the loops read. Any other input takes a scan. */
  private readonly scans: boolean

  constructor(
    scenario: Scenario,
    seed: number,
    private readonly network: Network,
  ) {
    const plant = (this.plant = plantOf(scenario))
    const ticks = (this.ticks = Math.round((3600 * scenario.hours) / plant.tickSeconds))
    const { state, truth } = startPlant(plant, scenario, seed, new Disturbances(plant, scenario, seed))
    this.firstState = state as object
    this.firstValues = truth
    this.values = truth.slice()
    this.moves = new Float64Array(network.outputs.length)
    const stepped = plant.loops.flatMap(({ pv, output }) => [pv, output])
    this.scans = network.inputs.some(
      ({ slot }) => plant.tags[slot].sensor && !stepped.includes(plant.tags[slot].id),
    )
    this.analysers = uniq(network.inputs.map(({ slot }) => slot)).flatMap((slot) => {
      const { id, sensor: { noise = 0, delaySeconds = 0 } = {} } = plant.tags[slot]
      if (noise === 0 && delaySeconds === 0) return []
      const random = noiseStream(seed, id)
      const samples = new Float64Array(ticks)
      const errors = samples.map(() => 1 + noise * random.normal())
      return { slot, delayTicks: delaySeconds / plant.tickSeconds, errors, samples }
    })
  }

  /** Σ k·p(k) / Σ k, as a share of the best steady profit, for the weights now in the network. */
  run(): number {
    const { network, values, moves, analysers, scans, ticks } = this
    const { dynamics } = this.plant
    const { outputs } = network
    const state = cloneDeep(this.firstState)
    const signals = network.blankSignals()
    const readings = analysers.length > 0 ? this.firstValues.slice() : values
    values.set(this.firstValues)
    let weighted = 0
    for (let tick = 0; tick < ticks; tick++) {
      if (scans) dynamics.scan(state, values)
      if (readings !== values) this.read(readings, tick)
      network.sense(readings, signals)
      network.respond(signals, moves)
      for (let i = 0; i < outputs.length; i++) values[outputs[i].slot] = moves[i]
      weighted += (tick + 1) * dynamics.step(state, values)
    }
    return weighted / ((ticks * (ticks + 1)) / 2) / (this.plant.objective.bestSteadyProfit ?? 1)
  }

  private read(readings: Values, tick: number): void {
    const { values, analysers } = this
    const { inputs } = this.network
    for (let i = 0; i < inputs.length; i++) readings[inputs[i].slot] = values[inputs[i].slot]
    for (let i = 0; i < analysers.length; i++) {
      const { slot, delayTicks, errors, samples } = analysers[i]
      samples[tick] = values[slot] * errors[tick]
      readings[slot] = samples[tick > delayTicks ? tick - delayTicks : 0]
    }
  }
}
