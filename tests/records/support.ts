import { onTestFinished } from 'vitest'
import { actionSchema } from '#shared/action'
import { startRequestSchema } from '#shared/live'
import { ControlRoom } from '#main/services/live/control-room'
import { traineeRecord } from '#main/services/records/records'
import { addTrainee } from '#main/services/records/trainees'
import { parseScenario, saveScenario } from '#main/services/scenarios'
import { testServices } from '../support/services'

/** Ten minutes long. Asking for a sample passes it, and doing nothing fails. */
export function saveLesson(services, changes = {}) {
  const written = {
    id: 'sampling',
    title: 'Sampling',
    plant: 'flotation-bank',
    hours: 1 / 6,
    lesson: {
      skills: ['lab'],
      passMark: 80,
      aims: [{ text: 'Take a sample.', points: 40, test: { type: 'action', action: 'lab-sample' } }],
      solution: [{ minutes: 0, action: { type: 'lab-sample' } }],
    },
    ...changes,
  }
  saveScenario(services, parseScenario(services, written, 'The lesson'), { ifTaken: 'replace' })
}

export function deskOf(services) {
  const room = new ControlRoom(services, () => undefined)
  onTestFinished(() => room.close())
  const advance = (minutes) =>
    room.operate(({ recording }) => {
      recording.shift.advance(minutes && (60 * minutes) / recording.shift.main.plant.tickSeconds)
      recording.flush()
    })
  function begin(trainee, { well = true, ...request } = {}) {
    const run = room.start(startRequestSchema.parse({ scenario: 'sampling', trainee, ...request }))
    if (well) room.operate((shift) => shift.act(actionSchema.parse({ type: 'lab-sample' })))
    return run
  }
  async function finish() {
    advance()
    await room.end()
  }
  async function take(trainee, request) {
    const run = begin(trainee, request)
    await finish()
    return run
  }
  const record = (name) => traineeRecord(services, name)
  const stateOf = async (name) => (await record(name)).skills.find(({ skill }) => skill === 'lab').state
  return { services, store: services.store, room, advance, begin, finish, take, record, stateOf }
}

export function classroom(names = ['Ana', 'Bo'], services = testServices()) {
  saveLesson(services)
  names.forEach((name, i) => addTrainee(services, { name, employeeNumber: `00${i + 1}` }))
  return deskOf(services)
}
