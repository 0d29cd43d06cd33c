import { UserError } from '#shared/errors'
import { answerOf, gainsTable, keyPoints, verdictReport } from '#shared/verdict-report'
import { parseList, type AddCommands } from '../command'
import { formatTable } from '../table'

interface Options {
  controllers?: string[]
  out?: string
}

export default ((program, act) => {
  program
    .command('verdict <plant>')
    .description('say whether each controller would pay on a fitted plant, as a range')
    .option('--controllers <a,b>', "controllers or policy files (default: all of the plant's own)", parseList)
    .option('--out <file>', 'where to write the HTML report')
    .action(
      act(async ({ services, job }, plant: string, { controllers, out }: Options) => {
        if (out?.toLowerCase().endsWith('.pdf'))
          throw new UserError(
            'The command line writes HTML. For a PDF, print that from a browser, or press “Would it pay?” in the app.',
          )
        const { verdict } = await import('../../services/verdict/verdict')
        const { saveReport } = await import('../../services/comparison/save-report')
        const result = await verdict(services, { plant, controllers }, job)
        if (out !== undefined) await saveReport(services, verdictReport(result), out)
        const text = [
          [answerOf(result), ...keyPoints(result)].join('\n'),
          formatTable(gainsTable(result)),
          out === undefined ? 'For the whole report, add --out FILE.' : `The report is in ${out}.`,
        ]
        return { json: result, text: text.join('\n\n') }
      }),
    )
}) satisfies AddCommands
