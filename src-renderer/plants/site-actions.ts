/** What both the library and the form do with a site. */
import type { SiteSaveRequest } from '#shared/ipc/plants'
import type { Site } from '#shared/site'
import { call } from '../bridge'
import { useOpenShift } from '../console/open-shift'
import { useNotices } from '../stores/notices'
import { usePreferences } from '../stores/preferences'
import { useQuestions } from '../stores/questions'

/** Asks before it replaces anything that the user has not seen. Resolves to null if they backed out. */
export async function saveSite(request: SiteSaveRequest): Promise<Site | null> {
  const outcome = await call('sites.save', request)
  if ('saved' in outcome) {
    useNotices().tell(`“${outcome.saved.title}” is in the library.`)
    return outcome.saved
  }
  const { title, bundled } = outcome.takenBy
  const cause = request.opened
    ? 'has been changed since you opened it'
    : `has the same id, “${request.draft.id}”`
  const answer = await (bundled
    ? useQuestions().ask('Save it as a copy?', `The bundled plant “${title}” ${cause}.`, ['Save a copy'])
    : useQuestions().ask('Replace the saved plant?', `“${title}” ${cause}.`, ['Keep both', 'Replace it']))
  return answer === null ? null : saveSite({ ...request, as: answer === 0 ? 'new' : 'replacement' })
}

export async function exportSite(site: Site): Promise<void> {
  const file = await call('sites.saveFile', site)
  useNotices().tell(file && `Exported to ${file}.`)
}

/** Starts the plant's usual day. */
export function useStartShift(): (plant: string) => Promise<void> {
  const openShift = useOpenShift()
  return async (plant) => {
    const { trainingScenario: scenario } = await call('plants.describe', { plant })
    await openShift(() => call('live.start', { scenario, plant, trainee: usePreferences().trainee }))
  }
}
