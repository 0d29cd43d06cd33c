import { parseWith } from '#shared/errors'
import { counted } from '#shared/format'
import { parseList, parseWhole, type AddCommands } from '../command'

interface Options {
  out: string
  tags?: string[]
  from?: string
  to?: string
}

export default ((program, act) => {
  program
    .command('export')
    .description('write a run as a table, or as one file that another copy of the app opens')
    .argument('<run>', 'its number in the history', parseWhole)
    .requiredOption('--out <file>', 'ending in .csv, .tsv, .xlsx or .setpoint-run')
    .option('--tags <a,b>', 'only these columns, in this order', parseList)
    .option(
      '--from <time>',
      'hours into the run, such as 1.5 or 1:30, or an import\'s own "2024-03-13 06:00"',
    )
    .option('--to <time>', 'the last time to include, written like --from')
    .action(
      act(async ({ services, job }, run: number, { out, tags, ...times }: Options) => {
        const { runPartSchema, secondsAt } = await import('#shared/run-part')
        const { exportRun } = await import('../../services/exchange/exchange')
        const { source } = services.store.runs.open(run).details
        const [from, to] = [times.from, times.to].map((text) => text && secondsAt(text, source))
        const part = parseWith(runPartSchema, { tags, from, to }, 'The options')
        const rows = await exportRun(services, run, out, job, part)
        return { json: { rows }, text: `Wrote ${counted(rows, 'row')} to ${out}.` }
      }),
    )
}) satisfies AddCommands
