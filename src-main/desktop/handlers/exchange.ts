import { omit } from 'es-toolkit'
import { UserError } from '#shared/errors'
import { RUN_FILE_EXTENSION } from '#shared/exchange'
import type { exchangeCalls } from '#shared/ipc/exchange'
import { isWholeRun } from '#shared/run-part'
import { exportRun, importFile, previewImport } from '../../services/exchange/exchange'
import {
  compareRework,
  matchAssays,
  prepareRework,
  reworkSites,
  reworkSpec,
} from '../../services/exchange/rework'
import { writeJsonFile } from '../../services/files'
import { chooseFileToOpen, chooseFileToSave } from '../dialogs'
import type { Handlers } from '../handler'

const IMPORTS = [
  {
    name: 'Plant records and run files',
    extensions: ['csv', 'tsv', 'txt', 'dat', 'lvm', 'xlsx', RUN_FILE_EXTENSION],
  },
  { name: 'All files', extensions: ['*'] },
]
const TABLES = [
  { name: 'CSV table', extensions: ['csv'] },
  { name: 'Excel workbook', extensions: ['xlsx'] },
]
const RUN_FILES = { name: 'Whole run, for another copy of this app', extensions: [RUN_FILE_EXTENSION] }
const MAPPINGS = [{ name: 'Mapping', extensions: ['json'] }]

/** A window may read only the files that the user chose. */
const chosenFiles = new Set<string>()

function chosen(file: string): string {
  if (!chosenFiles.has(file)) throw new UserError('Choose the file again.')
  return file
}

export default {
  async 'import.chooseFile'(_input, { window }) {
    const file = await chooseFileToOpen(window, 'Import a record or a run', IMPORTS)
    if (file) chosenFiles.add(file)
    return file
  },

  'import.preview': ({ file, mapping }, { services, job }) =>
    previewImport(services, chosen(file), mapping, job),
  'import.run': (request, { services, job }) =>
    importFile(services, { ...request, file: chosen(request.file) }, job),

  async 'import.saveMapping'(mapping, { window }) {
    const file = await chooseFileToSave(window, 'Save the mapping', 'mapping', MAPPINGS)
    if (file) await writeJsonFile(file, mapping)
    return file
  },

  async 'export.run'({ run, part }, { services, window, job }) {
    const file = await chooseFileToSave(
      window,
      'Export the run',
      `${services.store.runs.summary(run).title} ${run}`,
      isWholeRun(part) ? [...TABLES, RUN_FILES] : TABLES,
    )
    return file === null ? null : { file, rows: await exportRun(services, run, file, job, part) }
  },

  'rework.sites': (run, { services }) => reworkSites(services, run),
  'rework.basis': async (stretch, { services }) =>
    omit(await prepareRework(services, stretch), ['scenario', 'baseline']),
  'rework.assays': async (stretch, { services, job }) =>
    matchAssays(services, stretch, await prepareRework(services, stretch), job),

  'rework.start': async ({ stretch, trainee }, { services, room }) =>
    room.startSpec(reworkSpec(services, await prepareRework(services, stretch)), trainee),

  'rework.compare': async ({ stretch, controllers, seeds }, { services, job }) =>
    compareRework(services, await prepareRework(services, stretch), controllers, seeds, job),
} satisfies Handlers<typeof exchangeCalls>
