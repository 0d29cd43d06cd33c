/** What an instructor decides about a record. Each decision is added to it, and nothing is taken out. */
import type { Attempt, Revocation, Revoked } from '#shared/attempt'
import { UserError } from '#shared/errors'
import { formatDay } from '#shared/format'
import type { SignOff, SignOffRequest } from '#shared/records'
import type { WithStore } from '../plants'
import { skillStandings } from './skills'
import { saveTrainee, traineeNamed } from './trainees'

function dated(revocation: Revocation): Revoked {
  return { ...revocation, at: new Date().toISOString() }
}

/** Returns how many were in force. */
function withdrawAll(
  services: WithStore,
  name: string,
  isMeant: (each: SignOff) => boolean,
  withdrawn: Revoked,
): number {
  const trainee = traineeNamed(services, name)
  const meant = trainee.signOffs.filter((each) => !each.withdrawn && isMeant(each))
  for (const signOff of meant) signOff.withdrawn = withdrawn
  saveTrainee(services, trainee)
  return meant.length
}

/** A sign-off falls with the assessment that it rests on. Call it within a transaction. */
export function markVoid(services: WithStore, attempt: Attempt, voided: Revoked): void {
  services.store.attempts.save({ ...attempt, voided })
  const withdrawn = { ...voided, reason: 'its assessment was voided' }
  withdrawAll(services, attempt.trainee, (each) => each.attempt === attempt.id, withdrawn)
}

export function voidAttempt(services: WithStore, id: string, revocation: Revocation): void {
  const { store } = services
  store.write(() => {
    const attempt = store.attempts.get(id)
    if (!attempt) throw new UserError('That attempt is no longer on the record.')
    if (attempt.voided) throw new UserError(`${attempt.voided.by} has already voided that attempt.`)
    if (attempt.run !== null && store.runs.summary(attempt.run).status === 'running')
      throw new UserError('That attempt is still running. End it before voiding it.')
    markVoid(services, attempt, dated(revocation))
  })
}

export function signOff(services: WithStore, { trainee: name, ...request }: SignOffRequest): void {
  const { store } = services
  const at = new Date().toISOString()
  if (request.refresherDue <= formatDay(at)) throw new UserError('The refresher must be due after today.')
  store.write(() => {
    const trainee = traineeNamed(services, name)
    const standings = skillStandings(store.attempts.ofTrainee(name), trainee.signOffs, formatDay(at))
    const standing = standings.find(({ skill }) => skill === request.skill)
    if (!standing?.pass) throw new UserError(`${name} has not passed an assessment of that skill.`)
    if (!standing.awaitsSignOff)
      throw new UserError(
        `That pass is already signed off. To renew it, ${name} must pass another assessment.`,
      )
    trainee.signOffs.push({ ...request, at, attempt: standing.pass.id, withdrawn: null })
    saveTrainee(services, trainee)
  })
}

export function withdrawSignOff(
  services: WithStore,
  name: string,
  skill: string,
  revocation: Revocation,
): void {
  services.store.write(() => {
    if (withdrawAll(services, name, (each) => each.skill === skill, dated(revocation)) === 0)
      throw new UserError(`${name} is not signed off in that skill.`)
  })
}
