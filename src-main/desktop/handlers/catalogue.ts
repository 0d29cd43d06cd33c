import type { catalogueCalls } from '#shared/ipc/catalogue'
import { controllerChoices } from '../../services/controllers'
import { writeJsonFile } from '../../services/files'
import { referredPlant } from '../../services/plants'
import {
  asSaved,
  deleteScenario,
  listScenarios,
  parseScenario,
  readScenarioFile,
} from '../../services/scenarios'
import { draftLesson, saveIfSound } from '../../services/training/authoring'
import { checkLesson } from '../../services/training/check'
import { chooseFileToOpen, chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'

const SCENARIOS = [{ name: 'Scenario', extensions: ['json'] }]

export default {
  'controllers.list': ({ lesson, ...reference }, { services }) =>
    controllerChoices(services, referredPlant(services, reference), lesson),
  'scenarios.check': (draft, { services }) =>
    asSaved(services, parseScenario(services, draft, 'Not applied')),
  'scenarios.delete': (id, { services }) => deleteScenario(services, id),

  'scenarios.list': (_input, { services }) => listScenarios(services),

  'scenarios.save': ({ draft, ...options }, { services }) => saveIfSound(services, draft, options),
  'lessons.check': (draft, { services }) =>
    checkLesson(services, parseScenario(services, draft, 'Not checked')),
  'lessons.fromRun': (request, { services }) => draftLesson(services, request),

  async 'scenarios.openFile'(_input, { services, window }) {
    const file = await chooseFileToOpen(window, 'Open a scenario', SCENARIOS)
    return file === null ? null : asSaved(services, readScenarioFile(services, file))
  },

  async 'scenarios.saveFile'(draft, { services, window }) {
    const scenario = parseScenario(services, draft, 'Not saved')
    const file = await chooseFileToSave(window, 'Save the scenario', scenario.id, SCENARIOS)
    if (file) await writeJsonFile(file, scenario)
    return file
  },
} satisfies Handlers<typeof catalogueCalls>
