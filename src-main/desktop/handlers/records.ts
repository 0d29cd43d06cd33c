import { COURSE_EXTENSION, RESULTS_EXTENSION } from '#shared/course'
import { formatDay } from '#shared/format'
import type { recordCalls } from '#shared/ipc/records'
import { mergeResults, openCourse, saveCourse, saveResults } from '../../services/records/course'
import { signOff, voidAttempt, withdrawSignOff } from '../../services/records/decisions'
import { classRecords, saveMatrix, traineeRecord } from '../../services/records/records'
import { addTrainee, editTrainee, listTrainees, removeTrainee } from '../../services/records/trainees'
import { chooseFilesToOpen, chooseFileToOpen, chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'

const WORKBOOKS = [{ name: 'Excel workbook', extensions: ['xlsx'] }]
const COURSES = [{ name: 'Course', extensions: [COURSE_EXTENSION] }]
const RESULTS = [{ name: 'Results', extensions: [RESULTS_EXTENSION] }]

/** The course file that the user chose last. A window names no files. */
let chosenCourse: string | null = null

const today = (): string => formatDay(new Date().toISOString())

export default {
  'trainees.list': (_input, { services }) => listTrainees(services).map(({ name }) => name),
  'trainees.add': (person, { services }) => addTrainee(services, person),
  'trainees.edit': ({ name, to }, { services }) => editTrainee(services, name, to),
  'trainees.remove': (name, { services }) => removeTrainee(services, name),
  'records.trainee': (name, { services }) => traineeRecord(services, name),
  'records.class': (_input, { services }) => classRecords(services),
  'records.void': ({ attempt, ...revocation }, { services }) => voidAttempt(services, attempt, revocation),
  'records.signOff': (request, { services }) => signOff(services, request),
  'records.withdraw': ({ trainee, skill, ...revocation }, { services }) =>
    withdrawSignOff(services, trainee, skill, revocation),

  async 'records.saveMatrix'(_input, { services, window }) {
    const file = await chooseFileToSave(window, 'Save the matrix', `class ${today()}`, WORKBOOKS)
    if (file) await saveMatrix(services, file)
    return file
  },

  async 'course.save'(choice, { services, window }) {
    const file = await chooseFileToSave(window, 'Save the course', choice.title, COURSES)
    return file === null ? null : saveCourse(services, choice, file)
  },

  async 'course.open'({ replace }, { services, window }) {
    if (!replace) chosenCourse = await chooseFileToOpen(window, 'Open a course', COURSES)
    return chosenCourse === null ? null : openCourse(services, chosenCourse, replace)
  },

  async 'results.save'({ trainee }, { services, window }) {
    const file = await chooseFileToSave(
      window,
      'Save the results',
      `results ${trainee ?? ''} ${today()}`,
      RESULTS,
    )
    return file === null ? null : saveResults(services, file, trainee)
  },

  async 'results.merge'(_input, { services, window, job }) {
    const files = await chooseFilesToOpen(window, 'Merge results', RESULTS)
    return files.length === 0 ? null : mergeResults(services, files, job)
  },
} satisfies Handlers<typeof recordCalls>
