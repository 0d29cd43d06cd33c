/** What the operator can ask of people outside the control room: lab samples and repairs. */
import { findById } from '#shared/errors'
import { formatValue } from '#shared/format'
import type { LabSample, Status } from '#shared/run'
import { Random } from '../numerics/random'
import type { Values } from '../plants/model'
import { slotOf, type Plant } from '../plants/plant'
import type { FaultSchedule } from './faults'
import type { Journal } from './journal'

export interface FieldWorkState {
  inLab: LabSample | null
  reported: LabSample | null
  jobs: Status['maintenance']
  /** Dollars. */
  spent: number
}

export class FieldWork {
  constructor(
    private readonly plant: Plant,
    private readonly seed: number,
    private readonly journal: Journal,
    readonly state: FieldWorkState = { inLab: null, reported: null, jobs: [], spent: 0 },
  ) {}

  /** The lab takes one sample at a time. */
  takeSample(truth: Values, seconds: number): void {
    if (this.state.inLab || !this.plant.lab) return
    const { tags, minutes, cost, noise } = this.plant.lab
    const random = Random.stream(this.seed, `lab ${seconds}`)
    const assay = (id: string): [string, number | null] => {
      const value = truth[slotOf(this.plant, id)] * (1 + noise * random.normal())
      return [id, Number.isNaN(value) ? null : value]
    }
    this.state.inLab = {
      takenAt: seconds,
      dueAt: seconds + 60 * minutes,
      values: Object.fromEntries(tags.map(assay)),
    }
    this.state.spent += cost
  }

  /** A second call to an item that is being worked on changes nothing. */
  callMaintenance(id: string, seconds: number): void {
    if (this.state.jobs.some(({ item }) => item === id)) return
    const { minutes, cost } = findById(this.plant.items, id, 'item')
    this.state.jobs.push({ item: id, dueAt: seconds + 60 * minutes })
    this.state.spent += cost
  }

  scan(faults: FaultSchedule, seconds: number): void {
    const { state } = this
    if (state.inLab && seconds >= state.inLab.dueAt) this.report(state.inLab, seconds)
    if (state.jobs.length === 0) return
    for (const { item } of state.jobs.filter(({ dueAt }) => seconds >= dueAt)) {
      const mended = faults.repair(item, seconds)
      const outcome = mended.length > 0 ? `repaired (${mended.join('; ')})` : 'no fault found'
      const text = `${findById(this.plant.items, item, 'item').label}: ${outcome}`
      this.journal.add({ seconds, kind: 'maintenance', text, subject: item })
    }
    state.jobs = state.jobs.filter(({ dueAt }) => seconds < dueAt)
  }

  private report(sample: LabSample, seconds: number): void {
    Object.assign(this.state, { reported: sample, inLab: null })
    const results = Object.entries(sample.values).map(([id, value]) => {
      const tag = findById(this.plant.tags, id, 'tag')
      return `${tag.label} ${formatValue(value ?? NaN, tag)}`
    })
    this.journal.add({ seconds, kind: 'lab', text: `Lab result: ${results.join(', ')}` })
  }
}
