import { UserError } from '#shared/errors'
import type { learningCalls } from '#shared/ipc/learning'
import { commissionStatus } from '../../services/commissions'
import { saveReport } from '../../services/comparison/save-report'
import { libraryPolicies, readPolicyFile } from '../../services/controllers'
import { writeJsonFile, writeTextFile } from '../../services/files'
import { policyLearnedIn } from '../../services/learning/q-learning/keep'
import { findPlant } from '../../services/plants'
import { addPolicy, deletePolicy, libraryPolicy, renamePolicy } from '../../services/policy-library'
import { chooseFileToOpen, chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'
import { openReportWindow, PDF, printReport } from '../report-window'

const POLICIES = [{ name: 'Policy', extensions: ['json'] }]
const REPORTS = [{ name: 'Report', extensions: ['html'] }]

/** A window may open only the reports that this process wrote. */
const reports = new Set<string>()

// The learners and their libraries load at first use, to keep launch short.
export default {
  'compare.run': async (request, { services, job }) =>
    (await import('../../services/comparison/compare')).compare(services, request, job),
  'faults.run': async (request, { services, job }) =>
    (await import('../../services/comparison/survey-faults')).surveyFaults(services, request, job),
  'commission.run': async (request, { services, job }) =>
    (await import('../../services/learning/commission')).commission(services, request, job),
  'commission.status'(id, { services }) {
    const plant = findPlant(services, id)
    return plant ? commissionStatus(services, plant) : 'none'
  },
  'learn.methods': async (plant, { services }) =>
    (await import('../../services/learning/learn')).methodOffers(services, plant),
  'studies.list': async () => (await import('../../services/studies/studies')).studyOffers(),

  async 'learn.run'(request, { services, job }) {
    const result = await (await import('../../services/learning/learn')).learn(services, request, job)
    return { ...result, policy: addPolicy(services, result.policy) }
  },

  async 'studies.run'(request, { services, window, job }) {
    const file = await chooseFileToSave(window, 'Save the report as', `${request.study} study`, REPORTS)
    if (!file) return null
    const { html, findings } = await (
      await import('../../services/studies/studies')
    ).runStudy(services, request, job)
    await writeTextFile(file, html)
    reports.add(file)
    return { file, findings }
  },

  async 'reports.save'(report, { services, window }) {
    const file = await chooseFileToSave(window, 'Save the report as', report.title, REPORTS)
    if (!file) return null
    await saveReport(services, report, file)
    reports.add(file)
    return file
  },

  async 'reports.savePdf'(report, { services, window }) {
    const file = await chooseFileToSave(window, 'Save the report as', report.title, PDF)
    if (!file) return null
    await services.inWorkspace(async (workspace) => {
      const page = workspace.file('report.html')
      await saveReport(services, report, page)
      await printReport(page, file)
    })
    return file
  },

  'reports.open'(file) {
    if (!reports.has(file)) throw new UserError('That is not one of the reports made here.')
    openReportWindow(file)
  },

  'policies.list': (_input, { services }) =>
    libraryPolicies(services).map(({ law: _law, script: _script, ...card }) => card),
  'policies.keep': ({ run, seconds }, { services }) =>
    addPolicy(services, policyLearnedIn(services.store, run, seconds)).name,
  'policies.rename': ({ from, to }, { services }) => renamePolicy(services, from, to),
  'policies.delete': (name, { services }) => deletePolicy(services, name),

  async 'policies.import'(_input, { services, window }) {
    const file = await chooseFileToOpen(window, 'Import a policy', POLICIES)
    return file && addPolicy(services, readPolicyFile(services, file)).name
  },

  async 'policies.export'(name, { services, window }) {
    const policy = libraryPolicy(services, name)
    const file = await chooseFileToSave(window, 'Export the policy', name, POLICIES)
    if (file) await writeJsonFile(file, policy)
    return file
  },
} satisfies Handlers<typeof learningCalls>
