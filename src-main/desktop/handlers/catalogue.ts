import type { catalogueCalls } from '#shared/ipc/catalogue'
import { controllerChoices } from '../../services/controllers'
import { writeJsonFile } from '../../services/files'
import { listPlants, plantDescription } from '../../services/plants'
import {
  bundledScenarios,
  deleteScenario,
  parseScenario,
  readScenarioFile,
  savedScenarios,
  saveScenario,
} from '../../services/scenarios'
import { chooseFileToOpen, chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'

const SCENARIOS = [{ name: 'Scenario', extensions: ['json'] }]

export default {
  'plants.list': () => listPlants(),
  'plants.describe': ({ id, settings }) => plantDescription(id, settings),
  'controllers.list': ({ plant, lesson }, { services }) => controllerChoices(services, plant, lesson),
  'scenarios.check': (draft) => parseScenario(draft, 'Not applied'),
  'scenarios.delete': (id, { services }) => deleteScenario(services, id),

  'scenarios.list': (_input, { services }) => [
    ...bundledScenarios().map((scenario) => ({ scenario, bundled: true })),
    ...savedScenarios(services).map((scenario) => ({ scenario, bundled: false })),
  ],

  'scenarios.save': ({ draft, ...options }, { services }) =>
    saveScenario(services, parseScenario(draft, 'Not saved'), options),

  async 'scenarios.openFile'(_input, { window }) {
    const file = await chooseFileToOpen(window, 'Open a scenario', SCENARIOS)
    return file === null ? null : readScenarioFile(file)
  },

  async 'scenarios.saveFile'(draft, { window }) {
    const scenario = parseScenario(draft, 'Not saved')
    const file = await chooseFileToSave(window, 'Save the scenario', scenario.id, SCENARIOS)
    if (file) await writeJsonFile(file, scenario)
    return file
  },
} satisfies Handlers<typeof catalogueCalls>
