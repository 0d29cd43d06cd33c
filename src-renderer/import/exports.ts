import { formatNumber } from '#shared/format'
import { useJob } from '../stores/job'
import { useNotices } from '../stores/notices'

/** Kept outside any screen, so that a long export carries on while the user looks elsewhere. */
export const exporting = useJob('export.run')

/** Asks for a file, whose extension gives the format, and exports a run. */
export async function exportRun(run: number): Promise<void> {
  const notices = useNotices()
  const written = await exporting.run(run)
  if (written) notices.tell(`Wrote ${formatNumber(written.rows)} rows to ${written.file}.`)
  else if (exporting.error !== null) notices.fail(exporting.error)
}
