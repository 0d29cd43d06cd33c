import { counted } from '#shared/format'
import type { RunPart } from '#shared/run-part'
import { useJob } from '../stores/job'
import { useNotices } from '../stores/notices'

/** Kept outside any screen, so that a long export carries on while the user looks elsewhere. */
export const exporting = useJob('export.run')

/** Asks for a file, whose extension gives the format, and exports a run. */
export async function exportRun(run: number, part: RunPart): Promise<void> {
  const notices = useNotices()
  const written = await exporting.run({ run, part })
  if (written) notices.tell(`Wrote ${counted(written.rows, 'row')} to ${written.file}.`)
  else if (exporting.error !== null) notices.fail(exporting.error)
}
