/** Stores the run that another copy of the app wrote to a file, checking it on the way. */
import { isEqual } from 'es-toolkit'
import { messageOf, parseWith, UserError } from '#shared/errors'
import type { ImportResult, TagReport } from '#shared/exchange'
import { plantClock } from '#shared/plant-clock'
import type { Channel, Purpose, RunDetails, Status } from '#shared/run'
import { Shift, type ShiftState } from '../../engine/simulation/shift'
import { checkScenario } from '../../engine/simulation/validation'
import { isKind, RESULTS_FILE } from '../../exchange/class-files'
import { readRunFile, type FileValues } from '../../exchange/run-file'
import { runHeaderSchema, runPartSchema, type RunHeader, type RunPart } from '../../exchange/run-file-schema'
import { upgradeDetails, upgradeStatus } from '../../storage/migrations/format-1-runs'
import type { RunWriter } from '../../storage/run-writer'
import { seatsFromLog } from '../../storage/seats'
import type { Store } from '../../storage/store'
import { changeSince, obstacleToSimulating, shiftOf, simulatedSpec } from '../history/carried'
import { count, emptyReport } from './tally'
import { fillOrDiscard } from './task-steps'

const UNUSABLE = 'It is not a usable run file'
const PARTS_PER_FLUSH = 500

interface Intake {
  /** Changes the header before it is stored. */
  amend(header: RunHeader): RunHeader
  purpose?: Purpose
  /** Called before the run is filled. If it throws, nothing is kept. */
  created?(run: number, details: RunDetails): void
  progress?(done: number): void
}

export async function openRunFile(
  store: Store,
  file: string,
  title: string | undefined,
  progress: (done: number) => void,
): Promise<ImportResult> {
  const values = readRunFile(file)
  try {
    return await storeRunFrom(store, values, {
      amend: (header) => ({ ...header, title: title ?? header.title }),
      progress,
    })
  } finally {
    await values.return(undefined)
  }
}

export async function storeRunFrom(store: Store, values: FileValues, intake: Intake): Promise<ImportResult> {
  const first = (await values.next()).value?.value
  if (isKind(first, RESULTS_FILE))
    throw new UserError('It is a results file. Merge it on the Trainees screen.')
  const written = intake.amend(parseWith(runHeaderSchema, first ?? null, UNUSABLE))
  const header =
    written.format === 1 ? { ...written, details: upgradeDetails(written.details, written.plant) } : written
  const { details, title, plant, trainee, note, score, abandoned, branchSeconds } = header
  if (plant !== (details.carried?.description.id ?? null) || (details.spec && plant === null))
    throw new UserError(`${UNUSABLE}: it does not carry its plant.`)
  checkSimulates(header)
  const parent = branchSeconds === null ? undefined : { run: null, seconds: branchSeconds }
  const writer = store.runs.create({ ...details, title, plant, trainee, parent, purpose: intake.purpose })
  const copy = new RunCopy(header, writer)
  const run = await fillOrDiscard(store, writer, async () => {
    intake.created?.(writer.run, details)
    for await (const { value, done } of values) {
      copy.take(parseWith(runPartSchema, value, UNUSABLE))
      intake.progress?.(done)
    }
    store.runs.update(writer.run, { note, score, abandoned })
    if (details.spec) {
      writer.flush()
      const log = store.runs.open(writer.run).notableEvents()
      store.runs.seat(writer.run, header.seats ?? seatsFromLog(details.spec, log, trainee))
    }
    copy.close()
  })
  const clock = details.source && plantClock(details.source)
  const { rows, seconds, tags } = copy
  return {
    run,
    plant,
    rows,
    start: clock?.(0) ?? null,
    end: clock?.(seconds) ?? null,
    hours: seconds / 3600,
    tags,
    warnings: [],
  }
}

/** A run that this version offers to simulate must be one that it can take up. */
function checkSimulates({ details }: { details: RunDetails }, state?: object): void {
  const stored = { run: 0, details }
  if (obstacleToSimulating(stored) !== null) return
  try {
    if (!state) checkScenario(simulatedSpec(stored).scenario)
    const shift = shiftOf(stored, state as ShiftState | undefined)
    if (changeSince(stored) !== null) return
    const ids = (channels: readonly Channel[]): string => channels.map(({ id }) => id).join()
    if (!state && ids(new Shift(shift.spec).channels) !== ids(details.channels))
      throw new Error("its channels are not its plant's")
    if (state && !isEqual(shift.snapshot(), state)) throw new Error('a snapshot is incomplete')
  } catch (error) {
    throw new UserError(`${UNUSABLE}: ${messageOf(error)}`)
  }
}

class RunCopy {
  readonly tags: TagReport[]
  rows = 0
  seconds = 0
  private parts = 0
  private end: Extract<RunPart, { part: 'end' }> | undefined

  constructor(
    private readonly header: Omit<RunHeader, 'details'> & { details: RunDetails },
    private readonly writer: RunWriter,
  ) {
    this.tags = header.details.channels.map(({ id, unit }) => emptyReport(id, unit, null))
  }

  take(part: RunPart): void {
    const { writer } = this
    if (part.part === 'rows') this.takeRows(part.rows)
    else if (part.part === 'event') writer.event(part.event)
    else if (part.part === 'status') writer.status(part.seconds, this.statusOf(part.status))
    else if (part.part === 'end') this.end = part
    else {
      checkSimulates(this.header, part.state)
      writer.snapshot(part.seconds, part.state, part.name)
    }
    if (writer.isFull || ++this.parts % PARTS_PER_FLUSH === 0) writer.flush()
  }

  /** The head goes in last: a run without one is removed if this process dies. */
  close(): void {
    const { end, header, tags } = this
    const isWhole =
      end &&
      this.rows > 0 &&
      end.head?.moment.values.length === (header.details.spec ? tags.length : undefined)
    if (!isWhole) throw new UserError(`${UNUSABLE}: part of the run is missing.`)
    if (end.head) checkSimulates(header, end.head.state)
    const head = end.head && {
      ...end.head,
      moment: { ...end.head.moment, status: this.statusOf(end.head.moment.status) },
    }
    this.writer.close(head ? header.status : 'finished', head)
  }

  private statusOf(written: Status): Status {
    return this.header.format === 1 ? upgradeStatus(written, this.header.details) : written
  }

  private takeRows(flat: Float64Array): void {
    const width = this.tags.length + 1
    for (let start = 0; start < flat.length; start += width) {
      const [seconds, values] = [flat[start], flat.subarray(start + 1, start + width)]
      if (values.length < width - 1 || !Number.isFinite(seconds) || seconds < this.seconds)
        throw new UserError(`${UNUSABLE}: row ${this.rows + 1} is short or out of order.`)
      this.writer.row((this.seconds = seconds), values)
      this.rows++
      for (let i = 0; i < values.length; i++) count(this.tags[i], values[i])
    }
  }
}
