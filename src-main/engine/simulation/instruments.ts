/** Turns true values into readings: sampling, noise, delay and sensor faults. */
import { SENSOR_EFFECTS, staleAfter, type FaultEffect } from '#shared/plant'
import { clamp } from '../numerics/clamp'
import { Random, type RandomState } from '../numerics/random'
import type { Plant, Values } from '../plants/plant'
import { strength, type ActiveFault } from './faults'

interface InstrumentState {
  renewedAt: number
  /** Samples taken but not yet reported, oldest first. */
  pipeline: number[]
  /** Of the good readings since the supervisor last looked. */
  sum: number
  count: number
  noise: RandomState | null
  faultNoise: RandomState | null
}
export type InstrumentsState = InstrumentState[]

interface Instrument extends Omit<InstrumentState, 'noise' | 'faultNoise'> {
  id: string
  slot: number
  everySeconds: number
  delaySamples: number
  staleAfter: number
  sigma: number
  low: number
  high: number
  noise: Random | null
  faultNoise: Random | null
  faults: ActiveFault[]
}

export function noiseStream(seed: number, tag: string): Random {
  return Random.stream(seed, `sensor ${tag}`)
}

export class Instruments {
  private readonly all: Instrument[] = []
  private readonly bySlot: (Instrument | undefined)[] = []
  /** Continuous instruments that a loop reads between scans. */
  private readonly fast: Instrument[] = []
  private knownFaults: readonly ActiveFault[] = []

  constructor(
    plant: Plant,
    private readonly seed: number,
    noisy: boolean,
    state?: InstrumentsState,
  ) {
    plant.tags.forEach(({ id, sensor, range }, slot) => {
      if (!sensor) return
      const saved = state?.[this.all.length]
      const everySeconds = sensor.everySeconds ?? plant.scanSeconds
      const sigma = noisy ? (sensor.noise ?? 0) : 0
      const instrument: Instrument = {
        id,
        slot,
        everySeconds,
        delaySamples: (sensor.delaySeconds ?? 0) / everySeconds,
        staleAfter: staleAfter(sensor, plant.scanSeconds),
        sigma,
        low: range[0],
        high: range[1],
        renewedAt: saved?.renewedAt ?? 0,
        pipeline: saved?.pipeline ?? [],
        sum: saved?.sum ?? 0,
        count: saved?.count ?? 0,
        noise: saved?.noise ? new Random(saved.noise) : sigma > 0 ? noiseStream(seed, id) : null,
        faultNoise: saved?.faultNoise ? new Random(saved.faultNoise) : null,
        faults: [],
      }
      this.all.push(instrument)
      this.bySlot[slot] = instrument
      if (!sensor.everySeconds && plant.loops.some(({ pv }) => pv === id)) this.fast.push(instrument)
    })
  }

  get state(): InstrumentsState {
    return this.all.map(({ renewedAt, pipeline, sum, count, noise, faultNoise }) => {
      return {
        renewedAt,
        pipeline,
        sum,
        count,
        noise: noise?.state ?? null,
        faultNoise: faultNoise?.state ?? null,
      }
    })
  }

  setFaults(faults: readonly ActiveFault[]): void {
    if (faults === this.knownFaults) return
    this.knownFaults = faults
    const ofSensors = faults.filter(({ effect }) =>
      (SENSOR_EFFECTS as readonly FaultEffect[]).includes(effect),
    )
    for (const instrument of this.all)
      instrument.faults = ofSensors.filter(({ slot }) => slot === instrument.slot)
  }

  /** Between scans. */
  readLoopSensors(truth: Values, shown: Values, seconds: number): void {
    for (const instrument of this.fast) this.read(instrument, truth, shown, seconds)
  }

  scan(truth: Values, shown: Values, seconds: number): void {
    for (const instrument of this.all) {
      if (seconds % instrument.everySeconds !== 0) continue
      this.read(instrument, truth, shown, seconds)
      const reading = shown[instrument.slot]
      if (Number.isNaN(reading)) continue
      instrument.sum += reading
      instrument.count++
    }
  }

  /** Writes each sensor's mean since the last call. */
  takeMeans(mean: Values): void {
    for (const instrument of this.all) {
      if (instrument.count > 0) mean[instrument.slot] = instrument.sum / instrument.count
      instrument.sum = instrument.count = 0
    }
  }

  /** Returns whether there were any. */
  blankStale(values: Values, seconds: number): boolean {
    let found = false
    for (const { slot, renewedAt, staleAfter } of this.all) {
      if (seconds - renewedAt <= staleAfter) continue
      values[slot] = NaN
      found = true
    }
    return found
  }

  age(slot: number, seconds: number): number {
    return seconds - (this.bySlot[slot]?.renewedAt ?? seconds)
  }

  isBad(slot: number, shown: Values, seconds: number): boolean {
    const instrument = this.bySlot[slot]
    return (
      Number.isNaN(shown[slot]) || (!!instrument && seconds - instrument.renewedAt > instrument.staleAfter)
    )
  }

  private read(instrument: Instrument, truth: Values, shown: Values, seconds: number): void {
    const { slot, noise, pipeline } = instrument
    let reading = truth[slot]
    // Drawn whatever else happens, so that every controller meets the same noise.
    if (noise) reading *= 1 + instrument.sigma * noise.normal()
    if (instrument.delaySamples > 0) {
      while (pipeline.length <= instrument.delaySamples) pipeline.push(reading)
      reading = pipeline.shift() ?? NaN
    }
    if (instrument.faults.length > 0) return this.readFaulty(instrument, reading, shown, seconds)
    shown[slot] = reading
    instrument.renewedAt = seconds
  }

  private readFaulty(instrument: Instrument, reading: number, shown: Values, seconds: number): void {
    const random = (instrument.faultNoise ??= Random.stream(this.seed, `faulty sensor ${instrument.id}`))
    let missed = false
    for (const fault of instrument.faults) {
      const share = strength(fault, seconds)
      if (fault.effect === 'bias') reading += share * fault.size
      if (fault.effect === 'drift') reading += (share * fault.size * (seconds - fault.startedAt)) / 3600
      if (fault.effect === 'noise') reading += share * fault.size * random.normal()
      // While these two ramp in they are intermittent.
      if (fault.effect === 'dropout' && random.uniform() < share) reading = NaN
      if (fault.effect === 'freeze' && random.uniform() < share) missed = seconds > 0
    }
    if (missed) return
    shown[instrument.slot] = clamp(reading, instrument.low, instrument.high)
    instrument.renewedAt = seconds
  }
}
