import { parseWith } from '#shared/errors'
import { parseSeeds } from '#shared/seeds'
import { parseList, parseNumber, parseWhole, type AddCommands } from '../command'
import { comparisonJson, formatComparison } from '../comparison-text'

interface Options {
  controllers?: string[]
  seeds: string
  fromHours?: number
  hours?: number
}

export default ((program, act) => {
  program
    .command('rework')
    .description("run controllers on an import's recorded feed, against its recorded set-points as simulated")
    .argument('<run>', 'an import that is mapped to a plant', parseWhole)
    .option('--controllers <a,b>', 'controllers or policy files (default: every built-in one)', parseList)
    .option('--seeds <list>', "of the instruments' noise, such as 1-20", '1-5')
    .option('--from-hours <hours>', 'start this far into the record', parseNumber)
    .option('--hours <hours>', 'how much of it to re-work (default: the rest)', parseNumber)
    .action(
      act(async ({ services, job }, run: number, { controllers, seeds, ...stretch }: Options) => {
        const { stretchSchema } = await import('#shared/rework')
        const { compareRework, prepareRework } = await import('../../services/exchange/rework')
        const rework = await prepareRework(
          services,
          parseWith(stretchSchema, { run, ...stretch }, 'The options'),
        )
        const comparison = await compareRework(services, rework, controllers, parseSeeds(seeds), job)
        const { recorded, assumptions } = rework
        const basis = `From the record: ${recorded.join(', ')}.\nAssumed:\n${assumptions.map((line) => `- ${line}`).join('\n')}`
        return {
          json: { ...(comparisonJson(comparison) as object), recorded, assumptions },
          text: `${formatComparison(comparison)}\n\n${basis}`,
        }
      }),
    )
}) satisfies AddCommands
