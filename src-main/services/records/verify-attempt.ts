/** Takes in a finished attempt from another computer, with its run, if simulating it again gives its result. */
import { isEqual } from 'es-toolkit'
import type { Attempt } from '#shared/attempt'
import { messageOf, UserError } from '#shared/errors'
import type { RunSpec } from '#shared/run'
import type { FileValues } from '../../exchange/run-file'
import { lessonThen } from '../../storage/editions'
import type { Store } from '../../storage/store'
import { storeRunFrom } from '../exchange/open-run-file'
import { changeSince, obstacleToSimulating } from '../history/carried'
import { firstDifference } from '../history/verify.task'
import { scoreFinishedRun } from '../training/score-run'
import { isOnKnownTerms } from './terms'

type Claim = Omit<Attempt, 'run' | 'doubt'>

const UNWATCHED = { progress: (): void => undefined, isCancelled: (): boolean => false }

function describe(result: Attempt['result']): string {
  return `${result?.score} (${result?.passed ? 'passed' : 'failed'})`
}

/** What can be told without simulating. */
function checkTerms(store: Store, entry: Attempt, spec: RunSpec | null): void {
  if (!spec?.scenario.lesson || spec.seed !== entry.seed || !isEqual(lessonThen(spec), entry.lesson))
    throw new UserError('The run that came with it is of another shift.')
  if (!isOnKnownTerms({ store }, spec))
    throw new UserError('Its lesson, plant or controller is not as this computer has it, or gave it out.')
  const twins = entry.purpose === 'assessment' ? store.attempts.assessmentsOnSeed(entry.seed) : []
  const twin = twins.find(({ id, doubt }) => id !== entry.id && doubt === null)
  if (twin) throw new UserError(`It has the same seed as another assessment, of ${twin.trainee}.`)
}

async function check(
  store: Store,
  entry: Attempt,
  claim: Claim,
  values: FileValues | undefined,
): Promise<void> {
  if (!values) throw new UserError('Its run was deleted before the results were saved.')
  const { run } = await storeRunFrom(store, values, {
    // Nobody else's name comes in with it, and no score.
    amend: ({ seats, ...header }) => {
      if (header.status !== 'finished' || header.abandoned) throw new UserError('Its run was not finished.')
      const nameHere = (name: string | null): string | null => (name === claim.trainee ? entry.trainee : null)
      return {
        ...header,
        score: null,
        trainee: nameHere(header.trainee),
        seats: seats?.map((seat) => ({ ...seat, trainee: nameHere(seat.trainee) })),
      }
    },
    purpose: entry.purpose,
    created: (number, details) => {
      const stored = { run: number, details }
      if (obstacleToSimulating(stored) ?? changeSince(stored))
        throw new UserError('It was made by another version of Setpoint Trainer.')
      checkTerms(store, entry, details.spec)
      store.attempts.save({ ...entry, run: number })
    },
  })
  const difference = firstDifference(store.runs.open(run), UNWATCHED)
  if (difference) throw new UserError(`Its run differs from its simulation: ${difference}.`)
  scoreFinishedRun(store, run)
  const { result = null } = store.attempts.ofRun(run) ?? {}
  if (!isEqual(result, claim.result))
    throw new UserError(`It claims ${describe(claim.result)}, but its run scores ${describe(result)}.`)
  store.attempts.save({ ...entry, run, result, doubt: null })
}

/** One that fails stays on the record, with the reason and without its run, so that damage hides no attempt. */
export async function verifyAttempt(
  store: Store,
  known: Attempt,
  claim: Claim,
  values: FileValues | undefined,
): Promise<void> {
  const { trainee, voided } = known
  // What an attempt was begun as cannot change, but a line that was in doubt can be put right.
  const entry = { ...(known.doubt === null ? known : claim), trainee, voided, run: null, result: null }
  const settle = (doubt: string): void => {
    const { run = null } = store.attempts.get(entry.id) ?? {}
    if (run !== null) store.runs.discard(run)
    store.attempts.save({ ...entry, doubt })
  }
  // What a kill would leave, for the next merge to take up.
  const doubt = 'Its check was stopped. Merge its results file again.'
  settle(doubt)
  try {
    await check(store, { ...entry, doubt }, claim, values)
  } catch (error) {
    settle(messageOf(error))
  }
}
