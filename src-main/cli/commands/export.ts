import { formatNumber } from '#shared/format'
import { parseWhole, type AddCommands } from '../command'

export default ((program, act) => {
  program
    .command('export')
    .description('write a run as a table, or as one file that another copy of the app opens')
    .argument('<run>', 'its number in the history', parseWhole)
    .requiredOption('--out <file>', 'ending in .csv, .tsv, .xlsx or .setpoint-run')
    .action(
      act(async ({ services, job }, run: number, { out }: { out: string }) => {
        const { exportRun } = await import('../../services/exchange/exchange')
        const rows = await exportRun(services, run, out, job)
        return { json: { rows }, text: `Wrote ${formatNumber(rows)} rows to ${out}.` }
      }),
    )
}) satisfies AddCommands
